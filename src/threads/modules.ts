import type { RaidContent } from "../games/raid/items.js";

/** The raid's content with these modules' entries, or undefined without any. */
export async function contentOf(modules: readonly string[]): Promise<RaidContent | undefined> {
  if (modules.length === 0) return undefined;
  const { loadContent } = await import("../modules/load-content.js");
  return (await loadContent(...modules)).raid.content;
}
