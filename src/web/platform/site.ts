import { contrast, READABLE, SURFACES } from "../../site/colors.js";
import type { SiteConfig } from "../../site/config.js";

/** What the command line put into the page: a brand, content modules and a roster. */
export const site: SiteConfig = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const siteTitle = site.brand?.title ?? "Ogrefall";

/** Puts the brand's accent in place of the stock one, with text that can be read on it and beside it. */
export function applyAccent(): void {
  const accent = site.brand?.accent;
  if (!accent) return;
  const { style } = document.documentElement;
  style.setProperty("--accent", accent);
  style.setProperty(
    "--on-accent",
    contrast(accent, "#000000") >= contrast(accent, "#ffffff") ? "#000" : "#fff",
  );
  style.setProperty("--accent-text", contrast(accent, SURFACES.panel) >= READABLE ? accent : "#fff");
}
