export interface Size {
  width: number;
  height: number;
}

/** The size in pixels of a PNG, GIF or JPEG, from its header. */
export function sizeOfPicture(picture: Uint8Array): Size | undefined {
  const bytes = Buffer.from(picture.buffer, picture.byteOffset, picture.length);
  if (bytes.length < 24) return undefined;
  const start = bytes.toString("latin1", 0, 4);
  if (start === "\x89PNG") return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  if (start === "GIF8") return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  // A JPEG is a chain of segments, and one of the first three kinds of frame gives the size.
  for (
    let at = 2;
    at + 9 < bytes.length && bytes[at] === 0xff;
    at += 2 + bytes.readUInt16BE(at + 2)
  ) {
    if ([0xc0, 0xc1, 0xc2].includes(bytes.readUInt8(at + 1))) {
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    }
  }
  return undefined;
}
