import { dirname, resolve } from "node:path";
import { adviceOn } from "../../site/brand/advice.js";
import type { Brand } from "../../site/brand/brand.js";
import { MOST_BRAND_BYTES, parseBrand } from "../../site/brand/file.js";
import { type Campaign, loadCampaign } from "../../site/build.js";
import { MOST_PICTURE_BYTES } from "../../site/pictures/picture.js";
import { readBytes, readText } from "../files.js";
import { note } from "../output.js";

/** Reads and checks a brand file. */
export async function readBrand(path: string): Promise<Brand> {
  return parseBrand(await readText(path, MOST_BRAND_BYTES), path);
}

/** Reads a brand file with its pictures, and reports what its author should know. */
export async function readCampaign(path: string): Promise<Campaign> {
  const campaign = await loadCampaign(await readBrand(path), path, (file) =>
    readBytes(resolve(dirname(path), file), MOST_PICTURE_BYTES),
  );
  for (const text of [...campaign.notes, ...adviceOn(campaign.brand).map(({ text }) => text)])
    note(`${path}: ${text}`);
  return campaign;
}
