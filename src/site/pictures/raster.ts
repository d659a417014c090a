import { strFromU8 } from "fflate";

/** What the first and last bytes of a PNG, JPEG or WebP file say about it. */
export interface Raster {
  readonly format: "PNG" | "JPEG" | "WebP";
  /** 0 if the file ends before it says. */
  readonly width: number;
  readonly height: number;
  /** False for a file that was cut off, as by a download that broke. */
  readonly isWhole: boolean;
}

type Facts = Omit<Raster, "format">;

const UNREADABLE: Facts = { width: 0, height: 0, isWhole: false };

function png(view: DataView, letters: string): Facts {
  return { width: view.getUint32(16), height: view.getUint32(20), isWhole: letters.includes("IEND") };
}

/** A JPEG is a row of segments, each a marker and a length. The "start of frame" segment holds the size. */
function jpeg(view: DataView, letters: string): Facts {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      const isWhole = letters.includes("\xff\xd9", at);
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5), isWhole };
    }
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return UNREADABLE;
}

/** Each of WebP's three kinds (lossy, lossless, extended) packs its size differently. */
function webp(view: DataView, letters: string): Facts {
  const isWhole = view.getUint32(4, true) + 8 <= view.byteLength;
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) & ((1 << count) - 1);
  switch (letters.slice(12, 16)) {
    case "VP8 ":
      return { width: bits(26, 0, 14), height: bits(26, 16, 14), isWhole };
    case "VP8L":
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1, isWhole };
    default:
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1, isWhole };
  }
}

const FORMATS = [
  { format: "PNG", signature: /^\x89PNG/, read: png },
  { format: "JPEG", signature: /^\xff\xd8\xff/, read: jpeg },
  { format: "WebP", signature: /^RIFF.{4}WEBP/s, read: webp },
] as const;

/** Describes a picture without decoding it. Returns nothing for a file of any other format. */
export function describeRaster(bytes: Uint8Array): Raster | undefined {
  const letters = strFromU8(bytes, true);
  const known = FORMATS.find(({ signature }) => signature.test(letters));
  if (!known) return undefined;
  try {
    return {
      format: known.format,
      ...known.read(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), letters),
    };
  } catch {
    // A read past the end.
    return { format: known.format, ...UNREADABLE };
  }
}
