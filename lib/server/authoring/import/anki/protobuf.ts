import { Unreadable } from "@/lib/formats/unreadable";

const [NUMBER, EIGHT_BYTES, SIZED, FOUR_BYTES] = [0, 1, 2, 5];

/** The values of one field of a Protocol Buffers message, where those are texts or messages. */
export function* valuesOf(message: Buffer, field: number): Generator<Buffer> {
  let at = 0;
  const number = (): number => {
    let value = 0;
    for (let scale = 1; scale < 2 ** 70; scale *= 128) {
      const byte = message[at++];
      if (byte === undefined) break;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new Unreadable("damaged");
  };
  while (at < message.length) {
    const key = number();
    const kind = key % 8;
    if (kind === NUMBER) number();
    else if (kind === EIGHT_BYTES) at += 8;
    else if (kind === FOUR_BYTES) at += 4;
    else if (kind === SIZED) {
      const length = number();
      if (Math.floor(key / 8) === field) yield message.subarray(at, at + length);
      at += length;
    } else throw new Unreadable("damaged");
  }
}

export function textIn(message: Buffer, field: number): string {
  const [value] = valuesOf(message, field);
  return value?.toString() ?? "";
}
