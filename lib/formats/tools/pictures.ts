import iconv from "iconv-lite";
import type { Zip } from "@/lib/formats/zip";

/** The bytes that a picture's address stands for, if the file holds them. */
export type FindPicture = (source: string) => Uint8Array | undefined;

export function fromBase64(text: string): Uint8Array {
  return iconv.encode(text, "base64");
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function inlinePicture(source: string): Uint8Array | undefined {
  const start = /^\s*data:[^,]{0,100};base64,/i.exec(source)?.[0];
  return start ? fromBase64(source.slice(start.length)) : undefined;
}

/** An address without its query, or a root token such as `$IMS-CC-FILEBASE$`. */
export function pathIn(source: string): string {
  return percentDecoded(source.replace(/\?.*/s, ""))
    .replaceAll("\\", "/")
    .replace(/^(\$[\w-]+\$|@@PLUGINFILE@@|@X@[\w.]+@X@)/, "")
    .replace(/^(\.{0,2}\/)+/, "");
}

const MOST_FOLDERS = 8;

function endingsOf(path: string): string[] {
  const parts = path.normalize("NFC").toLowerCase().split("/").slice(-MOST_FOLDERS);
  return parts.map((_, index) => parts.slice(index).join("/"));
}

/**
 * Exporters disagree on what a path is relative to. So a picture is looked for beside the document
 * that names it, and then as the file whose path ends most like it.
 */
export function picturesIn(zip: Zip): (document: string) => FindPicture {
  const byEnding = new Map<string, string>();
  for (const name of zip.names) {
    endingsOf(name).forEach((ending, index) => {
      if (index === 0 || !byEnding.has(ending)) byEnding.set(ending, name);
    });
  }
  const unpacked = new Map<string, Uint8Array | undefined>();
  return (document) => (source) => {
    if (/^(https?:)?\/\//i.test(source)) return undefined;
    const folder = document.slice(0, document.lastIndexOf("/") + 1);
    const name = endingsOf(folder + pathIn(source))
      .map((ending) => byEnding.get(ending))
      .find(Boolean);
    if (!name) return undefined;
    if (!unpacked.has(name)) unpacked.set(name, zip.bytes(name));
    return unpacked.get(name);
  };
}
