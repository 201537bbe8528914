import iconv from "iconv-lite";
import type { FileRefusal } from "./reading";

const SAMPLE = 8192;

/** Names a file of a kind that has no reader, so that its owner can be told what to do instead. */
export function foreignKindOf(bytes: Uint8Array): FileRefusal | undefined {
  const start = iconv.decode(bytes.subarray(0, SAMPLE), "latin1");
  if (start.startsWith("\xd0\xcf\x11\xe0")) return isLocked(bytes) ? "encrypted" : "office";
  if (start.startsWith("{\\rtf")) return "document";
  if (/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyphei)/s.test(start)) return "picture";
  return /^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a)/.test(start) ? "archive" : undefined;
}

export function isPdf(bytes: Uint8Array): boolean {
  return /^\s*%PDF-/.test(iconv.decode(bytes.subarray(0, 64), "utf8"));
}

/** A password puts an .xlsx or .docx inside the same container as the old formats use. */
function isLocked(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return file.includes("EncryptedPackage", 0, "utf16le");
}

/** Like `foreignKindOf`, for the kinds that can be told only from the decoded text. */
export function foreignTextKindOf(text: string): FileRefusal | undefined {
  const start = text.slice(0, SAMPLE);
  const controls = start.match(/[\0-\x08\x0e-\x1f]/g)?.length ?? 0;
  if (controls > start.length / 50) return "binary";
  return /^\s*<(\?xml|!doctype html|html>\s*<|html\s|quiz>)/i.test(start) ? "markup" : undefined;
}
