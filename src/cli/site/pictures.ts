import { dirname, extname, resolve } from "node:path";
import { InputError, messageOf } from "../../input/errors.js";
import type { Brand } from "../../site/config.js";
import { readBytes } from "../files.js";
import { addAsset, type SiteFiles } from "./files.js";

const TYPES = { logo: [".svg", ".png", ".jpg", ".jpeg", ".webp"], icon: [".png"] };
const MOST_BYTES = 2_000_000;
const SMALLEST_ICON = 192;

/** A PNG's width and height, which its first chunk holds. Both are 0 for anything else, and for one that is cut off. */
export function pngSize(file: Buffer | undefined): [width: number, height: number] {
  const isPng =
    file !== undefined &&
    file.length >= 24 &&
    file.toString("latin1", 1, 4) === "PNG" &&
    file.includes("IEND");
  return isPng ? [file.readUInt32BE(16), file.readUInt32BE(20)] : [0, 0];
}

async function addPicture(
  field: keyof typeof TYPES,
  path: string,
  folder: string,
  files: SiteFiles,
): Promise<string> {
  const extension = extname(path).toLowerCase();
  if (!TYPES[field].includes(extension) || /^\w+:\/\//.test(path))
    throw new InputError(`It must be a local file that ends in ${TYPES[field].join(", ")}.`);
  const asset = addAsset(files, field, extension, await readBytes(resolve(folder, path), MOST_BYTES));
  const [width, height] = pngSize(files.get(asset));
  if (extension === ".png" && width === 0)
    throw new InputError(`${path} is not a whole PNG file. Export it again.`);
  if (field === "icon" && (width !== height || width < SMALLEST_ICON)) {
    throw new InputError(
      `It must be a square PNG of ${SMALLEST_ICON} pixels or more, and is ${width} by ${height}.`,
    );
  }
  return asset;
}

/** Puts a brand's logo and icon into a site, and returns the brand with their paths there. */
export async function withPictures(brand: Brand, brandPath: string, files: SiteFiles): Promise<Brand> {
  const paths: { logo?: string; icon?: string } = {};
  for (const field of ["logo", "icon"] as const) {
    const path = brand[field];
    try {
      if (path !== undefined) paths[field] = await addPicture(field, path, dirname(brandPath), files);
    } catch (error) {
      throw new InputError(`${brandPath}: ${field}: ${messageOf(error)}`);
    }
  }
  return { ...brand, ...paths };
}
