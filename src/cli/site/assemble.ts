import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Runner } from "../../games/runner/rules.js";
import { blaming, InputError } from "../../input/errors.js";
import type { Brand } from "../../site/brand/brand.js";
import { buildSite } from "../../site/build.js";
import { brandedRunner } from "../../site/config.js";
import type { SiteFiles } from "../../site/files.js";
import { loadGames } from "../content.js";
import { rosterOf } from "../fighters.js";
import type { ContentOptions, RosterOptions } from "../options.js";
import { note } from "../output.js";
import { readModuleForSite } from "./content.js";

export interface SiteOptions extends RosterOptions, ContentOptions {
  readonly only?: "runner";
  readonly brand?: string;
  readonly saves?: string;
}

/** The app as it was built. */
async function builtFiles(build: "full" | "runner"): Promise<SiteFiles> {
  const folder = fileURLToPath(new URL(`../../site/${build}`, import.meta.url));
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  const files: SiteFiles = new Map();
  for (const path of paths.sort()) files.set(path, await readFile(join(folder, path)));
  return files;
}

/** The built app with the files that the options name put in, and the runner that it will play. */
export async function assembleSite(
  options: SiteOptions,
): Promise<{ files: SiteFiles; brand: Brand | undefined; runner: Runner }> {
  const { only, saves } = options;
  if (only && options.roster) throw new InputError("The runner has no fighters: drop --roster or --only.");
  const games = await loadGames(options);
  const campaign =
    options.brand === undefined ? undefined : await (await import("./brand.js")).readCampaign(options.brand);
  const brand = campaign?.brand;
  const runner = blaming(options.brand ?? "", () => brandedRunner(games.runner, brand));
  if (!only && !/^en\b/i.test(brand?.language ?? "en")) {
    note(
      "Only the runner is translated, and the other games stay in English. --only runner leaves them out.",
    );
  }
  const modules: string[] = [];
  for (const path of options.content ?? []) modules.push(await readModuleForSite(path, only !== undefined));
  const { fighters } = await rosterOf(options);
  const template = only ? undefined : await builtFiles("runner");
  const files = buildSite(await builtFiles(only ?? "full"), {
    campaign,
    modules,
    fighters,
    saves,
    template,
  });
  return { files, brand, runner };
}
