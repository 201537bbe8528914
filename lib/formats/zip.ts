import { unzipSync } from "fflate";
import type { UnzipFileFilter } from "fflate";
import { LIMITS } from "@/lib/quiz/limits";
import { decodeText } from "./decode";
import { Unreadable } from "./unreadable";

const MOST_ENTRIES = 20_000;
const ENCRYPTED_FLAG = 1;

/** A zip file, of which only the entries that are asked for are unpacked. */
export class Zip {
  /** The paths of its files, with forward slashes, less the litter that macOS adds. */
  readonly names: string[];
  private unpacked = 0;

  constructor(private readonly file: Uint8Array) {
    if ((file[6] ?? 0) & ENCRYPTED_FLAG) throw new Unreadable("encrypted");
    const names: string[] = [];
    this.unzip(({ name, originalSize }) => {
      this.spend(originalSize);
      if (names.push(pathOf(name)) > MOST_ENTRIES) throw new Unreadable("unpacksTooLarge");
      return false;
    });
    this.unpacked = 0;
    this.names = names.filter((name) => !name.endsWith("/") && !name.startsWith("__MACOSX/"));
  }

  bytes(path: string): Uint8Array | undefined {
    // fflate unpacks into a buffer of the stated size, so an entry that lies gains nothing.
    const entries = this.unzip(({ name, originalSize }) => {
      if (pathOf(name) !== path) return false;
      this.spend(originalSize);
      return true;
    });
    return Object.values(entries)[0];
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && decodeText(bytes).text;
  }

  private spend(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked > LIMITS.unpackedBytes) throw new Unreadable("unpacksTooLarge");
  }

  private unzip(filter: UnzipFileFilter): Record<string, Uint8Array> {
    try {
      return unzipSync(this.file, { filter });
    } catch (error) {
      throw error instanceof Unreadable ? error : new Unreadable("damaged");
    }
  }
}

function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.?\//, "");
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}
