import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/quiz/limits";
import { Zip } from "./zip";

const FIELDS = { flags: 8, method: 10, crc: 16, size: 24 };
const words = strToU8("words ".repeat(1000));

/** A zip whose directory gives a false value for one field of its last entry. */
function claiming(
  field: keyof typeof FIELDS,
  value: number,
  file = zipSync({ a: words, b: words }),
) {
  const copy = Buffer.from(file);
  const at = copy.lastIndexOf("PK\x01\x02") + FIELDS[field];
  copy.writeUIntLE(value, at, at - copy.lastIndexOf("PK\x01\x02") < FIELDS.crc ? 2 : 4);
  return copy;
}

describe("a zip", () => {
  it("gives its files under tidy paths, packed or stored", () => {
    const noise = strToU8(Array.from({ length: 90_000 }, (_, n) => (n * n) % 9973).join());
    const zip = new Zip(
      zipSync({
        "./blå\\a.txt": noise,
        b: [strToU8("stored"), { level: 0 }],
        empty: new Uint8Array(),
        "folder/": new Uint8Array(),
        "__MACOSX/._b": words,
      }),
    );
    expect(zip.names).toEqual(["blå/a.txt", "b", "empty"]);
    expect(zip.bytes("blå/a.txt")?.length).toBe(noise.length);
    expect(["b", "empty", "c"].map((name) => zip.text(name))).toEqual(["stored", "", undefined]);
  });

  it("reads what Info-ZIP writes as ZIP64", () => {
    const file = Buffer.from(
      "UEsDBC0AAAAIAKc7nl1ciYq8//////////8BABQAYQEAEAB4AAAAAAAAAAsAAAAAAAAAK88vSilWKKc7CQBQSwECHgMtAAAACACnO55dXImKvAsAAAD/////AQAMAAAAAAABAAAApIEAAAAAYQEACAB4AAAAAAAAAFBLBgYsAAAAAAAAAB4DLQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA7AAAAAAAAAD4AAAAAAAAAUEsGBwAAAAB5AAAAAAAAAAEAAABQSwUGAAAAAAEAAQA7AAAA/////wAA",
      "base64",
    );
    expect(new Zip(file).text("a")).toBe("words ".repeat(20));
  });

  it("takes the later of two entries with one name", () => {
    const file = Buffer.from(zipSync({ "one.txt": words, "two.txt": strToU8("later") }));
    file.write("one.txt", file.lastIndexOf("two.txt"));
    expect(new Zip(file).text("one.txt")).toBe("later");
  });

  it("opens however deep its paths are", () => {
    const paths = Array.from({ length: 20 }, (_, n) => `${n}/${"a/".repeat(30_000)}b`);
    const file = zipSync(Object.fromEntries(paths.map((path) => [path, words])));
    expect(new Zip(file).names).toEqual(paths);
  });

  it("is refused unopened if it has too many entries", () => {
    const file = Buffer.from(zipSync({ a: words }));
    file.writeUInt16LE(20_001, file.lastIndexOf("PK\x05\x06") + 8);
    expect(() => new Zip(file)).toThrow("unpacksTooLarge");
  });

  it("is refused unopened if it claims more than the limit", () => {
    expect(() => new Zip(claiming("size", LIMITS.unpackedBytes))).toThrow("unpacksTooLarge");
  });

  it("is refused once repeated reading passes the limit", () => {
    const zip = new Zip(claiming("size", LIMITS.unpackedBytes * 0.6));
    expect(() => zip.bytes("b")).toThrow("damaged");
    expect(() => zip.bytes("b")).toThrow("unpacksTooLarge");
  });

  it("is refused if any entry is encrypted", () => {
    expect(() => new Zip(claiming("flags", 1))).toThrow("encrypted");
  });

  it.each([
    ["unpacks to more than it says", claiming("size", 10), "damaged"],
    ["unpacks to less than it says", claiming("size", 10_000), "damaged"],
    ["fails its checksum", claiming("crc", 1), "damaged"],
    ["is packed in an unknown way", claiming("method", 14), "archive"],
  ])("refuses an entry that %s", (_, file, code) => {
    expect(() => new Zip(file).bytes("b")).toThrow(code);
  });

  it("is refused wherever it is cut short", () => {
    const file = zipSync({ a: words });
    for (let length = 0; length < file.length; length += 1) {
      expect(() => new Zip(file.subarray(0, length))).toThrow("damaged");
    }
  });
});
