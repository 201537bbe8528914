import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { preparePicture } from "./picture-files";

const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "red" } });
const prepared = async (bytes) => (await preparePicture(bytes)).value;
const refusalOf = async (bytes) => (await preparePicture(Buffer.from(bytes))).refusal?.code;

test("turns a photograph upright, scales it down and drops where it was taken", async () => {
  const photo = await plain(3000, 2000)
    .withExif({ IFD0: { Artist: "somebody private" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("somebody private")).toBe(true);
  const picture = await prepared(photo);
  expect(picture).toMatchObject({ type: "image/jpeg", width: 853, height: 1280 });
  expect(Buffer.from(picture.bytes).includes("somebody private")).toBe(false);
});

test.each(["png", "jpeg"])(
  "drops metadata and trailing bytes from a small %s too",
  async (format) => {
    const tagged = await plain(40, 30)
      .withExif({ IFD0: { Artist: "secret" } })
      [format]()
      .toBuffer();
    const trailed = Buffer.concat([
      await plain(40, 30)[format]().toBuffer(),
      Buffer.from("secret"),
    ]);
    for (const file of [tagged, trailed]) {
      expect(Buffer.from((await prepared(file)).bytes).includes("secret")).toBe(false);
    }
  },
);

test.each(["png", "jpeg", "gif", "webp"])(
  "keeps a %s the same on a second trip",
  async (format) => {
    const first = await prepared(await plain(1500, 300)[format]().toBuffer());
    expect((await prepared(first.bytes)).hash).toBe(first.hash);
  },
);

test("stores even noise so small that a hundred fit in one upload", async () => {
  const raw = { width: 900, height: 900, channels: 3 } as const;
  const noise = await sharp(randomBytes(900 * 900 * 3), { raw })
    .png()
    .toBuffer();
  expect(((await prepared(noise)).bytes.length * 100 * 4) / 3).toBeLessThan(19 * 1024 * 1024);
});

test("judges by content, and names what it cannot read", async () => {
  const png = await plain(400, 300).png().toBuffer();
  expect(await refusalOf("<html>no picture</html>")).toBe("notAPicture");
  expect(await refusalOf("")).toBe("notAPicture");
  expect(await refusalOf(png.subarray(0, png.length / 2))).toBe("notAPicture");
  expect(await refusalOf('<svg xmlns="http://www.w3.org/2000/svg"/>')).toBe("pictureKind");
  expect(await refusalOf("\0\0\0\x18ftypheic")).toBe("pictureKind");
});

test("refuses a picture that claims too many pixels without decoding it", async () => {
  const jpeg = await plain(8, 8).jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(20_000, frame + 5);
  jpeg.writeUInt16BE(20_000, frame + 7);
  expect(await refusalOf(jpeg)).toBe("pictureTooLarge");
});
