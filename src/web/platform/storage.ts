import { type ReadonlySignal, signal } from "@preact/signals";
import { isObject } from "../../core/checks.js";
import { messageOf } from "../../core/errors.js";
import { notifyOnce } from "./notices.js";
import { site } from "./site.js";

const VERSION = 1;
// Two sites on one origin share a browser's storage, so each keeps to its own path.
const PREFIX = `ogrefall:${site.saves ?? new URL(".", location.href).pathname}:`;
const SET_ASIDE = `${PREFIX}set-aside:`;

type Area = "localStorage" | "sessionStorage";

/** What could not be written, which is then the truth for as long as the page lives. */
const unsaved = new Map<string, string | null>();
/** Keys whose unreadable data could not be moved, and so must not be written over. */
const frozen = new Set<string>();

function readText(area: Area, key: string): string | null {
  const pending = unsaved.get(area + key);
  try {
    return pending === undefined ? window[area].getItem(PREFIX + key) : pending;
  } catch {
    return null;
  }
}

function writeText(area: Area, key: string, text: string | null): void {
  try {
    if (frozen.has(area + key)) throw new Error("frozen");
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    unsaved.delete(area + key);
  } catch {
    unsaved.set(area + key, text);
    notifyOnce({
      text: "This browser's storage is blocked or full, so the game cannot save. You can still play.",
    });
  }
}

function setAside(area: Area, key: string, text: string, reason: string): void {
  try {
    if (!setAsideData().some((kept) => kept.text === text)) {
      localStorage.setItem(`${SET_ASIDE}${key}:${Date.now()}${area[0]}`, text);
    }
  } catch {
    frozen.add(area + key);
  }
  writeText(area, key, null);
  notifyOnce({
    text: `Your saved ${key} data could not be opened, and was set aside. ${reason}`,
    action: { label: "See it", run: () => location.assign("#/about") },
  });
}

/** Reads what was saved under `key`. `open` throws if the data is wrong, which is then set aside. */
export function load<Value>(
  key: string,
  open: (data: unknown) => Value,
  area: Area = "localStorage",
): Value | undefined {
  const text = readText(area, key);
  if (text === null) return undefined;
  try {
    const envelope: unknown = JSON.parse(text);
    if (!isObject(envelope) || typeof envelope.version !== "number") throw new SyntaxError();
    if (envelope.version > VERSION) throw new Error("It comes from a newer version.");
    return open(envelope.data);
  } catch (error) {
    const isDamage = error instanceof SyntaxError || error instanceof TypeError;
    setAside(area, key, text, isDamage ? "It is damaged." : messageOf(error));
    return undefined;
  }
}

/** Saves `data` under `key`, or forgets the key if `data` is undefined. */
export function save(key: string, data: unknown, area: Area = "localStorage"): void {
  // Another tab, of a newer version, may have written here since this one last looked.
  if (!readText(area, key)?.startsWith(`{"version":${VERSION},`)) load(key, () => undefined, area);
  writeText(area, key, data === undefined ? null : JSON.stringify({ version: VERSION, data }));
}

/** A saved value that every open tab sees. */
export interface Stored<Value> {
  readonly current: ReadonlySignal<Value>;
  /** Applies a change to what is saved now, so that two tabs add to each other's changes. */
  update(change: (saved: Value) => Value): void;
}

export function stored<Value>(key: string, fallback: Value, open: (data: unknown) => Value): Stored<Value> {
  const read = (): Value => load(key, open) ?? fallback;
  const current = signal(read());
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) current.value = read();
  });
  return {
    current,
    update(change) {
      current.value = change(read());
      save(key, current.peek());
    },
  };
}

/** Saved data that could not be opened. */
export interface SetAside {
  readonly name: string;
  readonly text: string;
  /** Swaps it with what is saved now, to be tried again at the next load. */
  restore(): void;
  discard(): void;
}

export function setAsideData(): SetAside[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([fullKey]) => fullKey.startsWith(SET_ASIDE))
      .map(([fullKey, text]) => {
        const name = fullKey.slice(SET_ASIDE.length).replace(/:[^:]*$/, "");
        const restore = (): void => {
          const present = localStorage.getItem(PREFIX + name);
          localStorage.setItem(PREFIX + name, text);
          writeText("sessionStorage", name, null);
          if (present === null) localStorage.removeItem(fullKey);
          else localStorage.setItem(fullKey, present);
        };
        return { name, text, restore, discard: () => localStorage.removeItem(fullKey) };
      });
  } catch {
    return [];
  }
}
