import { signal } from "@preact/signals";

export interface Route {
  /** Counts navigations, so that a screen starts afresh at each. */
  readonly visit: number;
  readonly name: string;
  readonly rest: string;
  readonly params: URLSearchParams;
}

function routeNow(visit: number): Route {
  const [, name = "", rest = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { visit, name, rest, params: new URLSearchParams(query) };
}

export const route = signal(routeNow(0));

function arrive(): void {
  route.value = routeNow(route.peek().visit + 1);
}

addEventListener("hashchange", arrive);

/** Opens a screen, such as `#/duel`, even if it is the one that is open. */
export function go(hash: string): void {
  if (hash === (location.hash || "#/")) arrive();
  else location.hash = hash;
}

/** The whole address of a screen, for sharing. */
export function addressOf(hash: string): string {
  return new URL(hash, location.href).href;
}
