import { createHash } from "node:crypto";
import type { Metadata, Sharp } from "sharp";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import type { PictureFile, PictureRefusal } from "@/lib/quiz/picture";

/** So that a quiz with a picture on every question still makes a file that can be imported. */
const MOST_STORED_BYTES = 140 * 1024;
const JPEG_TRIES = [
  { side: LIMITS.pictureSide, quality: 80 },
  { side: LIMITS.pictureSide, quality: 60 },
  { side: 960, quality: 60 },
  { side: 720, quality: 50 },
  { side: 480, quality: 40 },
];

/** Only these reach the decoder. SVG is a document, which may name other files. */
const READ = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi[fs]|II\*\0|MM\0\*)/s;
const KNOWN = /^(.{4}ftyp(hei|hev|mif)|BM|\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF)|<svg[\s>]/s;

export interface PreparedPicture extends PictureFile {
  width: number;
  height: number;
}

/** Checks a picture by its content, turns it upright, scales it down and drops its metadata. */
export async function preparePicture(
  given: Uint8Array,
): Promise<Result<PreparedPicture, PictureRefusal>> {
  if (given.length > LIMITS.uploadBytes) return refuse("pictureTooLarge");
  const start = Buffer.from(given.subarray(0, 1024)).toString("latin1");
  if (!READ.test(start)) return refuse(KNOWN.test(start) ? "pictureKind" : "notAPicture");
  // Loaded late: most servers go for days without a new picture.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  try {
    const metadata = await sharp(given, { limitInputPixels: false }).metadata();
    if (metadata.width * metadata.height > LIMITS.picturePixels) return refuse("pictureTooLarge");
    const upright = sharp(given, { autoOrient: true, failOn: "truncated" });
    const bytes = (await isAsStored(given, metadata, upright))
      ? given
      : await encode(upright, metadata);
    const { width, height, format } = await sharp(bytes).metadata();
    const hash = createHash("sha256").update(bytes).digest("base64url");
    return ok({ hash, type: format === "png" ? "image/png" : "image/jpeg", bytes, width, height });
  } catch {
    return refuse("notAPicture");
  }
}

/** A picture that comes back from an export is kept as it is, or each trip would blur it more. */
async function isAsStored(given: Uint8Array, metadata: Metadata, picture: Sharp): Promise<boolean> {
  const { format, width, height } = metadata;
  const fits = given.length <= MOST_STORED_BYTES && Math.max(width, height) <= LIMITS.pictureSide;
  const isBare = format === "png" ? isBarePng : format === "jpeg" ? isBareJpeg : undefined;
  if (!fits || !isBare?.(Buffer.from(given))) return false;
  // Throws if the picture is cut short.
  await picture.clone().raw().toBuffer();
  return true;
}

/** Has no chunk but those that draw it, and nothing after the last. */
function isBarePng(file: Buffer): boolean {
  for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at)) {
    const name = file.toString("latin1", at + 4, at + 8);
    if (name === "IEND") return at + 12 === file.length;
    if (!["IHDR", "PLTE", "tRNS", "pHYs", "IDAT"].includes(name)) return false;
  }
  return false;
}

/** Has no application segment or comment, and ends at its first end mark. */
function isBareJpeg(file: Buffer): boolean {
  const text = file.toString("latin1");
  return !/\xff[\xe0-\xef\xfe]/.test(text) && text.indexOf("\xff\xd9") === text.length - 2;
}

/** Drawings stay sharp as PNG where that is small enough. The rest become JPEG. */
async function encode(picture: Sharp, { format }: Metadata): Promise<Buffer> {
  const within = (side: number): Sharp =>
    picture.clone().resize(side, side, { fit: "inside", withoutEnlargement: true });
  if (format === "png" || format === "gif") {
    const png = await within(LIMITS.pictureSide).png({ compressionLevel: 9 }).toBuffer();
    if (png.length <= MOST_STORED_BYTES) return png;
  }
  let jpeg: Buffer = Buffer.alloc(0);
  for (const { side, quality } of JPEG_TRIES) {
    jpeg = await within(side).flatten({ background: "#fff" }).jpeg({ quality }).toBuffer();
    if (jpeg.length <= MOST_STORED_BYTES) break;
  }
  return jpeg;
}
