import { spawn } from "node:child_process";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { basename } from "node:path";
import { note, print } from "../output.js";
import { assembleSite, type SiteOptions } from "../site/assemble.js";
import { serve } from "../site/server.js";

interface PlayOptions extends SiteOptions {
  readonly port?: number;
  readonly host?: string;
  readonly open: boolean;
}

const LOOPBACK = "127.0.0.1";

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => note("No browser could be opened: open that address yourself."))
    .unref();
}

/** The addresses that reach a server, this machine's own first. */
function urlsOf({ address, port }: AddressInfo): string[] {
  const outside = Object.values(networkInterfaces())
    .flat()
    .flatMap((card) => (card?.family === "IPv4" && !card.internal ? [card.address] : []));
  const hosts = ["0.0.0.0", "::"].includes(address) ? [LOOPBACK, ...outside] : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

/** `ogrefall play` */
export async function run(options: PlayOptions): Promise<void> {
  // A preview shares its address with the stock app, whose saved games would lack its content, and the reverse.
  const added = [...(options.content ?? []), options.brand ?? []].flat().map((path) => basename(path));
  const saves = options.saves ?? (added.length > 0 ? `preview of ${added.join(", ")}` : undefined);
  const { files, brand } = await assembleSite({ ...options, saves });
  // An empty host would mean every address.
  const server = await serve(files, options.host || LOOPBACK, options.port);
  const urls = urlsOf(server.address() as AddressInfo);
  print(urls.map((url) => `${brand?.title ?? "Ogrefall"} is at ${url}`));
  note("Press Ctrl+C to stop.");
  if (options.open && urls[0]) openBrowser(urls[0]);
}
