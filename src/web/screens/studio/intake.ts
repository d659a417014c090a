import { strFromU8 } from "fflate";
import { decodeText } from "../../../input/decode-text.js";
import { InputError } from "../../../input/errors.js";
import { MOST_BRAND_BYTES, parseBrand } from "../../../site/brand/file.js";
import { type Campaign, loadCampaign } from "../../../site/build.js";
import { assetPath } from "../../../site/files.js";
import {
  loadPicture,
  MOST_PICTURE_BYTES,
  openPicture,
  type Picture,
  type PictureUse,
} from "../../../site/pictures/picture.js";
import { MOST_ZIP_BYTES, openSiteZip } from "../../../site/zip.js";
import { canvasBytes, loadImage, newPen } from "../../stage/brand/canvas.js";
import { dataAddress, keepPictures } from "./picture-store.js";

/** A photo straight from a phone's 200-megapixel camera fits. */
const MOST_DROPPED_BYTES = 80_000_000;
const MOST_DROPPED_PIXELS = 210_000_000;

/** The box that each kind of picture is scaled down to fit: twice the size at which it is shown. */
const BOXES: Record<PictureUse, { width: number; height: number }> = {
  logo: { width: 640, height: 320 },
  icon: { width: 512, height: 512 },
  picture: { width: 1200, height: 1200 },
  photo: { width: 600, height: 800 },
  backdrop: { width: 2400, height: 900 },
};

async function bytesOf(file: File, mostBytes: number): Promise<Uint8Array> {
  if (file.size > mostBytes)
    throw new InputError(`${file.name} is too big: the limit is ${mostBytes / 1e6} MB.`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
  }
}

const DAMAGED = "is damaged: the browser cannot show it. Export it again.";

async function decoded(path: string, bytes: Uint8Array, name: string): Promise<HTMLImageElement> {
  const image = await loadImage(dataAddress(path, bytes));
  if (!image) throw new InputError(`${name} ${DAMAGED}`);
  return image;
}

/** Draws a picture afresh at the size that it needs, which also drops what a camera wrote into it, such as where it was. */
async function scaledDown(image: HTMLImageElement | ImageBitmap, use: PictureUse): Promise<Uint8Array> {
  const box = BOXES[use];
  const fit = Math.min(box.width / image.width, box.height / image.height);
  const scale = use === "icon" ? fit : Math.min(1, fit);
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const pen = use === "icon" ? newPen(box.width, box.height) : newPen(width, height);
  if (use === "picture" || use === "backdrop") {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (pen.canvas.width - width) / 2, (pen.canvas.height - height) / 2, width, height);
  // A browser that cannot write WebP writes a PNG, which keeps a cut-out's transparency too.
  const types = { logo: "png", icon: "png", photo: "webp", picture: "jpeg", backdrop: "jpeg" };
  return canvasBytes(pen.canvas, `image/${types[use]}`);
}

/** The file type at the start of an iPhone's photos. */
const HEIC = /^.{4}ftyp(hei|hev|mif1)/s;

/** A dropped picture, checked and at the size that it needs. */
async function prepared(file: File, use: PictureUse): Promise<Picture> {
  const bytes = await bytesOf(file, MOST_DROPPED_BYTES);
  const isHeic = HEIC.test(strFromU8(bytes.subarray(0, 12), true));
  const original = isHeic ? undefined : openPicture(bytes, file.name, MOST_DROPPED_PIXELS);
  if (original?.extension === ".svg") {
    const image = await decoded(original.extension, original.bytes, file.name);
    if (original.bytes.length <= MOST_PICTURE_BYTES && use !== "icon" && use !== "picture") return original;
    return { ...openPicture(await scaledDown(image, use), file.name), note: original.note };
  }
  const photo = await createImageBitmap(file).catch(() => {
    throw new InputError(
      isHeic
        ? `${file.name} is a HEIC photo, which this browser cannot read. Export it as JPEG, or use Safari.`
        : `${file.name} ${DAMAGED}`,
    );
  });
  return openPicture(await scaledDown(photo, use).finally(() => photo.close()), file.name);
}

/** Checks a dropped picture, scales it down and keeps it. Returns its path, and what was taken out of it. */
export async function takePicture(file: File, use: PictureUse): Promise<{ path: string; note?: string }> {
  const ready = await prepared(file, use);
  const { bytes, extension } = await loadPicture(
    use,
    file.name.replace(/(\.\w+)?$/, ready.extension),
    async () => ready.bytes,
  );
  const path = assetPath(use, extension, bytes);
  await keepPictures(new Map([[path, bytes]]));
  return { path, note: ready.note };
}

async function readLooseFiles(
  brandFile: File,
  files: readonly File[],
): Promise<Campaign & { notes: string[] }> {
  const brand = parseBrand(decodeText(await bytesOf(brandFile, MOST_BRAND_BYTES)), brandFile.name);
  return loadCampaign(brand, brandFile.name, (path) => {
    const file = files.find(({ name }) => name.normalize() === path.split(/[/\\]/).at(-1)?.normalize());
    if (!file)
      throw new InputError(
        `Choose ${path} together with ${brandFile.name}, or zip their folder and open that.`,
      );
    return bytesOf(file, MOST_PICTURE_BYTES);
  });
}

/** Reads a campaign from its zip, or from a brand file and its pictures, and keeps the pictures. */
export async function takeCampaign(files: readonly File[]): Promise<Campaign & { notes: string[] }> {
  const [source, other] = files.filter(({ name }) => /\.(zip|jsonc?)$/i.test(name));
  if (!source)
    throw new InputError(
      `${files[0]?.name} is not a campaign. Choose its zip, or a brand file with its pictures.`,
    );
  if (other) throw new InputError(`Choose one campaign: ${source.name} or ${other.name}.`);
  const campaign = /\.zip$/i.test(source.name)
    ? await openSiteZip(await bytesOf(source, MOST_ZIP_BYTES), source.name)
    : await readLooseFiles(source, files);
  for (const [path, bytes] of campaign.pictures) await decoded(path, bytes, `${path} of ${source.name}`);
  await keepPictures(campaign.pictures);
  return campaign;
}
