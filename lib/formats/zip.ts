import { crc32, inflateRawSync } from "node:zlib";
import AdmZip from "adm-zip";
import iconv from "iconv-lite";
import { LIMITS } from "@/lib/quiz/limits";
import { decodeText } from "./decode";
import { Unreadable } from "./unreadable";

const STORED = 0;
const DEFLATED = 8;
const MOST_ENTRIES = 20_000;

/**
 * The library is told each entry's place in the file as its name. Given the real names, it would
 * refuse one that comes twice, and make an entry for every folder in a path, however deep.
 */
const NAMED_BY_PLACE = {
  decode: (name: Buffer): string => String(name.byteOffset),
  encode: (name: string): Buffer => Buffer.from(name),
};

/** A zip file, of which only the entries that are asked for are unpacked. */
export class Zip {
  /** The paths of its files, with forward slashes, less the litter that macOS adds. */
  readonly names: string[];
  private readonly entries = new Map<string, AdmZip.IZipEntry>();
  private unpacked = 0;

  constructor(file: Uint8Array) {
    const options = { noSort: true, decoder: NAMED_BY_PLACE };
    const zip = orDamaged(() => new AdmZip(Buffer.from(file), options));
    if (zip.getEntryCount() > MOST_ENTRIES) throw new Unreadable("unpacksTooLarge");
    for (const entry of orDamaged(() => zip.getEntries())) {
      if (entry.header.encrypted) throw new Unreadable("encrypted");
      this.spend(entry.header.size);
      this.entries.set(pathOf(entry.rawEntryName), entry);
    }
    this.unpacked = 0;
    this.names = [...this.entries.keys()].filter(
      (name) => !name.endsWith("/") && !name.startsWith("__MACOSX/"),
    );
  }

  bytes(path: string): Uint8Array | undefined {
    const entry = this.entries.get(path);
    if (!entry) return undefined;
    const { size, compressedSize, method, crc } = entry.header;
    // Entries may share their packed bytes, so those count too.
    this.spend(Math.max(size, compressedSize));
    if (method !== STORED && method !== DEFLATED) throw new Unreadable("archive");
    const bytes = orDamaged(() => {
      const packed = entry.getCompressedData();
      if (method === STORED || packed.length === 0) return packed;
      // An entry that lies about its size is stopped as soon as it passes it.
      return inflateRawSync(packed, { maxOutputLength: size + 1 });
    });
    if (bytes.length !== size || crc32(bytes) !== crc) throw new Unreadable("damaged");
    return new Uint8Array(bytes.buffer, bytes.byteOffset, size);
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && decodeText(bytes).text;
  }

  /** Counts bytes against the limit on what one file may unpack to. */
  spend(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked > LIMITS.unpackedBytes) throw new Unreadable("unpacksTooLarge");
  }
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new Unreadable("damaged");
  }
}

function pathOf(name: Buffer): string {
  // Many programs write UTF-8 without saying so.
  const asUtf8 = name.toString();
  const path = asUtf8.includes("\ufffd") ? iconv.decode(name, "cp437") : asUtf8;
  return path.replaceAll("\\", "/").replace(/^\.?\//, "");
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}
