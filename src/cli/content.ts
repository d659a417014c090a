import { access } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Games } from "../modules/load-content.js";
import { fileError } from "./files.js";
import type { ContentOptions } from "./options.js";

/** The addresses of the modules that `--content` names. */
export function contentUrls(options: ContentOptions): string[] {
  return (options.content ?? []).map((path) => pathToFileURL(path).href);
}

/** The games, with the content of `--content`. */
export async function loadGames(options: ContentOptions): Promise<Games> {
  for (const path of options.content ?? []) {
    await access(path).catch((error: unknown) => Promise.reject(fileError(error, "read", path)));
  }
  const { loadContent } = await import("../modules/load-content.js");
  return loadContent(...contentUrls(options));
}
