import { Inflate, strFromU8 } from "fflate";
import iconv from "iconv-lite";
import { LIMITS } from "@/lib/quiz/limits";
import { decodeText } from "./decode";
import { Unreadable } from "./unreadable";
import { entriesOf } from "./zip-directory";
import type { ZipEntry } from "./zip-directory";

const STORED = 0;
const DEFLATED = 8;
/** Deflate packs a thousand to one at best, so one step unpacks to 16 MB at most. */
const STEP = 16_384;
/** No real stream goes this far without yielding anything. */
const MOST_IDLE = 16 * STEP;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit += 1) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** A zip file, of which only the entries that are asked for are unpacked. */
export class Zip {
  /** The paths of its files, with forward slashes, less the litter that macOS adds. */
  readonly names: string[];
  private readonly entries = new Map<string, ZipEntry>();
  private unpacked = 0;

  constructor(file: Uint8Array) {
    for (const entry of entriesOf(file)) {
      if (entry.isEncrypted) throw new Unreadable("encrypted");
      this.spend(entry.size);
      this.entries.set(pathOf(entry.name), entry);
    }
    this.unpacked = 0;
    this.names = [...this.entries.keys()].filter(
      (name) => !name.endsWith("/") && !name.startsWith("__MACOSX/"),
    );
  }

  bytes(path: string): Uint8Array | undefined {
    const entry = this.entries.get(path);
    if (!entry) return undefined;
    // Entries may share their packed bytes, so those count too.
    this.spend(Math.max(entry.size, entry.packed.length));
    if (entry.method !== STORED && entry.method !== DEFLATED) throw new Unreadable("archive");
    const bytes = entry.method === STORED ? entry.packed : inflated(entry);
    if (crcOf(bytes) !== entry.crc) throw new Unreadable("damaged");
    return bytes;
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && decodeText(bytes).text;
  }

  private spend(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked > LIMITS.unpackedBytes) throw new Unreadable("unpacksTooLarge");
  }
}

/** Unpacks in steps, so that an entry is stopped as soon as it exceeds its stated size. */
function inflated({ packed, size }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(size);
  let [filled, idle] = [0, 0];
  const stream = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
    idle = piece.length > 0 ? 0 : idle + STEP;
  });
  try {
    for (let at = 0; at < packed.length && idle < MOST_IDLE; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    throw new Unreadable("damaged");
  }
  if (filled < size) throw new Unreadable("damaged");
  return bytes;
}

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at += 1) {
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

function pathOf(name: Uint8Array): string {
  // Many programs write UTF-8 without saying so.
  const asUtf8 = strFromU8(name);
  const path = asUtf8.includes("\ufffd") ? iconv.decode(name, "cp437") : asUtf8;
  return path.replaceAll("\\", "/").replace(/^\.?\//, "");
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}
