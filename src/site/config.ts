import { withExtras } from "../games/runner/extras.js";
import { MultiplierPowerUp } from "../games/runner/power-ups.js";
import { Runner } from "../games/runner/rules.js";
import { extendContent } from "../input/entries.js";
import type { Brand } from "./brand/brand.js";
import type { Scenery } from "./scenery/scenery.js";
import type { WordKey } from "./words/english.js";
import type { Catalogue } from "./words/wording.js";

export type { Brand, Outfit } from "./brand/brand.js";

/**
 * What is written into a site's page for the app to read. Paths are relative to the page. Texts and scenery come
 * this way, and not in the app's code, so that a player fetches only the language and the look in use.
 */
export interface SiteConfig {
  /** Changes whenever any file of the site does. */
  readonly version: string;
  readonly brand?: Brand;
  readonly catalogue: Catalogue<WordKey>;
  readonly scenery?: Scenery;
  readonly modules: readonly string[];
  /** A JSON list of fighter records. */
  readonly roster?: string;
  /** The name that saved data is kept under, in place of the site's path. */
  readonly saves?: string;
  /** The folder that holds the runner's own build, which the Studio previews and makes sites from. */
  readonly template?: string;
  /** Set only in the Studio's frame, where nothing is saved. */
  readonly preview?: { readonly isPhone: boolean; readonly showsResult: boolean };
}

/** In the `template` folder, the JSON list of its other files. */
export const TEMPLATE_LISTING = "files.json";

/** The runner with a brand's power-ups and extras added. */
export function brandedRunner(runner: Runner, brand: Brand | undefined): Runner {
  const powerUps = brand?.powerUps?.map((powerUp) => new MultiplierPowerUp(powerUp));
  return new Runner(withExtras(extendContent(runner.content, { powerUps }), brand?.extras ?? []));
}
