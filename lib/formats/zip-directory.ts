import { Unreadable } from "./unreadable";

export interface ZipEntry {
  name: Uint8Array;
  isEncrypted: boolean;
  method: number;
  crc: number;
  /** What it claims to unpack to. */
  size: number;
  packed: Uint8Array;
}

const MOST_ENTRIES = 20_000;
const SIGNATURES = { end: 0x06054b50, locator64: 0x07064b50, entry: 0x02014b50 };
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
/** Stands for a number that is given in 64 bits elsewhere. */
const SEE_ZIP64 = 0xffffffff;

/** The table of contents, read once. The offsets are those of PKWARE's APPNOTE, section 4.3. */
export function entriesOf(file: Uint8Array): ZipEntry[] {
  try {
    return readDirectory(file);
  } catch (error) {
    throw error instanceof RangeError ? new Unreadable("damaged") : error;
  }
}

function readDirectory(file: Uint8Array): ZipEntry[] {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));

  let end = file.length - END_LENGTH;
  while (long(end) !== SIGNATURES.end) {
    end -= 1;
    if (file.length - end > END_LENGTH + LONGEST_COMMENT) throw new Unreadable("damaged");
  }
  const end64 = end >= 20 && long(end - 20) === SIGNATURES.locator64 ? wide(end - 12) : undefined;
  const count = end64 === undefined ? short(end + 10) : wide(end64 + 32);
  if (count > MOST_ENTRIES) throw new Unreadable("unpacksTooLarge");

  let next = end64 === undefined ? long(end + 16) : wide(end64 + 48);
  return Array.from({ length: count }, () => {
    const at = next;
    if (long(at) !== SIGNATURES.entry) throw new Unreadable("damaged");
    const nameEnd = at + 46 + short(at + 28);
    const extrasEnd = nameEnd + short(at + 30);
    next = extrasEnd + short(at + 32);

    let extra = nameEnd;
    while (extra + 4 <= extrasEnd && short(extra) !== 1) extra += 4 + short(extra + 2);
    let widened = 0;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) =>
      long(at + field) === SEE_ZIP64 && extra < extrasEnd
        ? wide(extra + 4 + 8 * widened++)
        : long(at + field),
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    return {
      name: file.subarray(at + 46, nameEnd),
      isEncrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      crc: long(at + 16),
      size,
      packed: file.subarray(start, start + packedSize),
    };
  });
}
