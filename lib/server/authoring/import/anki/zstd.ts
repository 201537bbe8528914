import { Decompress } from "fzstd";
import { Unreadable } from "@/lib/formats/unreadable";

const FRAME = Buffer.from("28b52ffd", "hex");
/** The library sets aside the window that a frame asks for, and copies it for each block. Anki asks for 2 MB. */
const LARGEST_WINDOW = 16 * 1024 * 1024;

function windowOf(frame: Buffer): number {
  const flags = frame.readUInt8(4);
  const isOneSegment = flags & 32;
  if (!isOneSegment) return 2 ** (10 + (frame.readUInt8(5) >> 3));
  const sizeAt = 5 + ([0, 1, 2, 4][flags & 3] ?? 0);
  return frame.readUIntLE(sizeAt, Math.min(6, 2 ** (flags >> 6)));
}

/** Unpacks Zstandard. `spend` is told the size of each block, and throws when that is too much. */
export function unpackZstd(packed: Buffer, spend: (bytes: number) => void): Buffer {
  for (let at = packed.indexOf(FRAME); at >= 0; at = packed.indexOf(FRAME, at + 1)) {
    if (windowOf(packed.subarray(at)) > LARGEST_WINDOW) throw new Unreadable("unpacksTooLarge");
  }
  const blocks: Uint8Array[] = [];
  new Decompress((block) => {
    spend(block.length);
    blocks.push(block);
  }).push(packed, true);
  return Buffer.concat(blocks);
}
