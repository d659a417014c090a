import { withExtras } from "../games/runner/extras.js";
import { MultiplierPowerUp } from "../games/runner/power-ups.js";
import { Runner } from "../games/runner/rules.js";
import { extendContent } from "../input/entries.js";

/** Something for the runner to wear. */
export interface Outfit {
  readonly name: string;
  readonly jacket: string;
  readonly trousers?: string;
  /** How many obstacles must be cleared in one run to unlock it. */
  readonly unlockAt?: number;
}

/** A brand file's contents. */
export interface Brand {
  readonly title: string;
  readonly logo?: string;
  readonly logoBackground?: string;
  readonly icon?: string;
  readonly accent?: string;
  readonly outfits?: readonly Outfit[];
  readonly link?: { readonly label: string; readonly url: string };
  readonly hide?: readonly ("frameRate" | "messages")[];
  readonly powerUps?: readonly ConstructorParameters<typeof MultiplierPowerUp>[0][];
  readonly extras?: readonly string[];
}

/** What the command line writes into a site's page for the app to read. Paths are relative to the page. */
export interface SiteConfig {
  /** Changes whenever any file of the site does. */
  readonly version: string;
  readonly brand?: Brand;
  readonly modules: readonly string[];
  /** A JSON list of fighter records. */
  readonly roster?: string;
  /** The name that saved data is kept under, in place of the site's path. */
  readonly saves?: string;
}

/** The runner with a brand's power-ups and extras added. */
export function brandedRunner(runner: Runner, brand: Brand | undefined): Runner {
  const powerUps = brand?.powerUps?.map((powerUp) => new MultiplierPowerUp(powerUp));
  if (!powerUps && !brand?.extras) return runner;
  return new Runner(withExtras(extendContent(runner.content, { powerUps }), brand?.extras ?? []));
}
