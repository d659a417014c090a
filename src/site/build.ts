import { strToU8 } from "fflate";
import encodeQR from "qr";
import { InputError, messageOf } from "../input/errors.js";
import { type Brand, fieldName, withField } from "./brand/brand.js";
import { BRAND_FILE, brandText } from "./brand/file.js";
import { type SiteConfig, TEMPLATE_LISTING } from "./config.js";
import { QR_FILE, STEPS_FILE, stepsText } from "./embed.js";
import { addAsset, fingerprint, listFiles, PAGE, type SiteFiles, textIn } from "./files.js";
import { manifestText, pageText } from "./page.js";
import { loadPicture, picturesOf } from "./pictures/picture.js";
import { sceneryOf } from "./scenery/scenery.js";
import { catalogueOf, withoutCampaignWords } from "./words/catalogue.js";

/** A brand whose pictures have been read. Its fields name them by their paths in a site. */
export interface Campaign {
  readonly brand: Brand;
  readonly pictures: SiteFiles;
}

/** What goes into a site, besides the built app. */
export interface SiteParts {
  readonly campaign?: Campaign;
  /** The source of each content module. */
  readonly modules?: readonly string[];
  readonly fighters?: readonly object[];
  readonly saves?: string;
  /** The runner's own build, for a site that has the Studio. */
  readonly template?: SiteFiles;
}

/** Reads and checks every picture that a brand names. `notes` say what was taken out of any. */
export async function loadCampaign(
  written: Brand,
  brandName: string,
  read: (file: string) => Promise<Uint8Array>,
): Promise<Campaign & { notes: string[] }> {
  const pictures: SiteFiles = new Map();
  const notes: string[] = [];
  let brand = written;
  for (const { path, use, file } of picturesOf(written)) {
    const { bytes, extension, note } = await loadPicture(use, file, read).catch((error: unknown) => {
      throw new InputError(`${brandName}: ${fieldName(path)}: ${messageOf(error)}`);
    });
    brand = withField(brand, path, addAsset(pictures, use, extension, bytes));
    if (note) notes.push(note);
  }
  return { brand, pictures, notes };
}

/** The part of a site's settings that follows from its brand. */
export function brandSettings(brand: Brand | undefined): Pick<SiteConfig, "brand" | "catalogue" | "scenery"> {
  const catalogue = catalogueOf(brand);
  if (!brand) return { catalogue: withoutCampaignWords(catalogue) };
  const { words: _, scenery, ...rest } = withoutMailedCodes(brand);
  const notify = brand.url
    ? [...new Set([new URL(brand.url).origin, ...(brand.notify ?? [])])]
    : brand.notify;
  return { brand: { ...rest, notify }, catalogue, scenery: scenery && sceneryOf(scenery) };
}

function withoutMailedCodes(brand: Brand): Brand {
  const rewards = brand.rewards?.map((reward) => (reward.mailed ? { ...reward, code: undefined } : reward));
  return rewards ? { ...brand, rewards } : brand;
}

/** On white with the standard margin, since a phone reads neither a see-through code nor a crowded one. */
function qrCode(address: string): Uint8Array {
  const svg = encodeQR(new URL(address).href, "svg", { border: 4 });
  return strToU8(svg.replace(">", '><rect width="100%" height="100%" fill="#fff"/>'));
}

function addTemplate(files: SiteFiles, template: SiteFiles): string {
  const folder = `assets/runner-${fingerprint(template.values())}/`;
  for (const [path, bytes] of template) files.set(folder + path, bytes);
  files.set(folder + TEMPLATE_LISTING, strToU8(JSON.stringify([...template.keys()])));
  return folder;
}

/** A site that is ready to host. The same app and parts give the same bytes, in Node and in a browser. */
export function buildSite(
  app: SiteFiles,
  { campaign, modules = [], fighters = [], saves, template }: SiteParts,
): SiteFiles {
  const files: SiteFiles = new Map([...app, ...(campaign?.pictures ?? [])]);
  const brand = campaign && withoutMailedCodes(campaign.brand);
  const address = brand?.url ?? brand?.hostedAt;
  if (address) files.set(QR_FILE, qrCode(address));
  if (brand) {
    files.set(BRAND_FILE, strToU8(brandText(brand)));
    files.set(STEPS_FILE, strToU8(stepsText(brand)));
  }
  const settings = {
    ...brandSettings(brand),
    // Some hosts send .mjs with a type that browsers will not run.
    modules: modules.map((source) => addAsset(files, "content", ".js", source)),
    roster: fighters.length > 0 ? addAsset(files, "roster", ".json", JSON.stringify(fighters)) : undefined,
    saves,
    template: template && addTemplate(files, template),
  };
  const version = fingerprint([...files.values(), JSON.stringify(settings)]);
  files.set(PAGE, strToU8(pageText(textIn(files, PAGE), { version, ...settings }, brand, files)));
  files.set("manifest.webmanifest", strToU8(manifestText(brand, files)));
  listFiles(files, version);
  return files;
}
