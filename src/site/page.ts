import type { Brand } from "./brand/brand.js";
import { SURFACES } from "./colors.js";
import type { SiteConfig } from "./config.js";
import { folderAddress } from "./embed.js";
import type { SiteFiles } from "./files.js";
import { escapeHtml } from "./html.js";
import { describeRaster } from "./pictures/raster.js";
import { Translator } from "./words/wording.js";

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa"];

export function directionOf(language: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.includes(new Intl.Locale(language).maximize().script ?? "") ? "rtl" : "ltr";
}

/** The tags that chat apps and social networks build a link's preview from. */
function previewTags(brand: Brand, files: SiteFiles): string[] {
  const candidates = [
    brand.picture,
    ...(brand.outfits ?? []).map(({ photo }) => photo),
    brand.icon,
    brand.logo,
  ];
  const picture = candidates.find((path) => path && !path.endsWith(".svg")) ?? "icon-512.png";
  const size = describeRaster(files.get(picture) ?? new Uint8Array());
  const properties = {
    "og:type": "website",
    "og:title": brand.title,
    "og:description": brand.description,
    "og:url": brand.url ?? brand.hostedAt,
    "og:image": `${folderAddress(brand) ?? ""}${picture}`,
    "og:image:width": size?.width,
    "og:image:height": size?.height,
  };
  const names = {
    description: brand.description,
    "twitter:card": size && size.width > size.height ? "summary_large_image" : "summary",
  };
  const tags = (attribute: string, values: object): string[] =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `<meta ${attribute}="${key}" content="${escapeHtml(String(value))}" />`);
  return [...tags("name", names), ...tags("property", properties)];
}

/** The built page with a site's language, title, icons, link preview and settings in it. */
export function pageText(
  template: string,
  config: SiteConfig,
  brand: Brand | undefined,
  files: SiteFiles,
): string {
  const { language } = config.catalogue;
  const direction = directionOf(language) === "rtl" ? ' dir="rtl"' : "";
  const head = [
    `<title>${escapeHtml(brand?.title ?? "Ogrefall")}</title>`,
    ...(brand ? previewTags(brand, files) : []),
  ];
  const translator = new Translator(config.catalogue);
  const html = (key: "page.needsScript" | "page.tooOld"): string =>
    escapeHtml(translator.pieces(key).join(""));
  // Each replacement is a function, because `$&` in a brand's text would mean something in a replacement string.
  return template
    .replace('<html lang="en">', () => `<html lang="${escapeHtml(language)}"${direction}>`)
    .replace(/<title>.*<\/title>/, () => head.join("\n    "))
    .replace(/(?<=<link rel="icon" href=")[^"]*/, (stock) => brand?.icon ?? brand?.logo ?? stock)
    .replace(/(?<=<link rel="apple-touch-icon" href=")[^"]*/, (stock) => brand?.icon ?? stock)
    .replace(/(?<=<noscript>)[^<]*/, () => html("page.needsScript"))
    .replace(/(?<=<p id="too-old"[^>]*>)[^<]*/, () => html("page.tooOld"))
    .replace(/(?<=<script id="site" type="application\/json">)[^<]*/, () =>
      JSON.stringify(config).replaceAll("<", "\\u003c"),
    );
}

/** The web app manifest, which lets a phone install the site. */
export function manifestText(brand: Brand | undefined, files: SiteFiles): string {
  const icons = (brand?.icon ? [brand.icon] : ["icon-192.png", "icon-512.png"]).map((src) => {
    const size = describeRaster(files.get(src) ?? new Uint8Array());
    return { src, sizes: `${size?.width}x${size?.height}`, type: "image/png" };
  });
  const name = brand?.title ?? "Ogrefall";
  return JSON.stringify({
    name,
    short_name: name,
    description: brand?.description,
    lang: brand?.language,
    start_url: ".",
    display: "standalone",
    icons,
    background_color: SURFACES.page,
    theme_color: SURFACES.page,
  });
}
