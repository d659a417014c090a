import type { Runner } from "../../games/runner/rules.js";
import { blaming, InputError } from "../../input/errors.js";
import { SURFACES } from "../../site/colors.js";
import { type Brand, brandedRunner, type SiteConfig } from "../../site/config.js";
import { loadGames } from "../content.js";
import { rosterOf } from "../fighters.js";
import type { ContentOptions, RosterOptions } from "../options.js";
import { readModuleForSite } from "./content.js";
import { addAsset, builtFiles, fingerprint, listFiles, type SiteFiles } from "./files.js";
import { pngSize, withPictures } from "./pictures.js";

export interface SiteOptions extends RosterOptions, ContentOptions {
  readonly only?: "runner";
  readonly brand?: string;
  readonly saves?: string;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function manifest(title: string, icon: string | undefined, files: SiteFiles): string {
  const icons = (icon ? [icon] : ["icon-192.png", "icon-512.png"]).map((src) => ({
    src,
    sizes: pngSize(files.get(src)).join("x"),
    type: "image/png",
  }));
  const colors = { background_color: SURFACES.page, theme_color: SURFACES.page };
  return JSON.stringify({
    name: title,
    short_name: title,
    start_url: ".",
    display: "standalone",
    icons,
    ...colors,
  });
}

function page(template: string, title: string, config: SiteConfig): string {
  const json = JSON.stringify(config).replaceAll("<", "\\u003c");
  return template
    .replace(/<title>.*<\/title>/, () => `<title>${escapeHtml(title)}</title>`)
    .replace(
      /(?<=<link rel="icon" href=")[^"]*/,
      (stock) => config.brand?.icon ?? config.brand?.logo ?? stock,
    )
    .replace(/(?<=<link rel="apple-touch-icon" href=")[^"]*/, (stock) => config.brand?.icon ?? stock)
    .replace(/(?<=<script id="site" type="application\/json">)[^<]*/, () => json);
}

/** The built app with a roster, content and a brand put in, and the runner that it will play. */
export async function assembleSite(
  options: SiteOptions,
): Promise<{ files: SiteFiles; title: string; runner: Runner }> {
  if (options.only && options.roster)
    throw new InputError("The runner has no fighters: drop --roster or --only.");
  const files = await builtFiles(options.only ?? "full");
  let { runner } = await loadGames(options);
  let brand: Brand | undefined;
  if (options.brand !== undefined) {
    const { readBrand } = await import("./brand.js");
    brand = await withPictures(await readBrand(options.brand), options.brand, files);
    runner = blaming(options.brand, () => brandedRunner(runner, brand));
  }
  const modules: string[] = [];
  for (const path of options.content ?? []) {
    // Some hosts send .mjs with a type that browsers will not run.
    modules.push(
      addAsset(files, "content", ".js", await readModuleForSite(path, options.only !== undefined)),
    );
  }
  const { fighters } = await rosterOf(options);
  const roster =
    fighters.length > 0 ? addAsset(files, "roster", ".json", JSON.stringify(fighters)) : undefined;

  const title = brand?.title ?? "Ogrefall";
  const settings = { brand, modules, roster, saves: options.saves };
  const version = fingerprint([...files.values(), JSON.stringify(settings)]);
  files.set(
    "index.html",
    Buffer.from(page(String(files.get("index.html")), title, { version, ...settings })),
  );
  files.set("manifest.webmanifest", Buffer.from(manifest(title, brand?.icon, files)));
  listFiles(files, version);
  return { files, title, runner };
}
