import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lineOf } from "@/testing/files";
import { linesAt, pdfOf } from "@/testing/pdf";
import type { Words } from "@/testing/pdf";
import { readPdf } from "./read";

async function read(...pages: (Words | string)[][]): Promise<string[]> {
  const reading = await readPdf(pdfOf(pages), {});
  return reading.ok ? reading.value.quizzes.flatMap(({ items }) => items.map(lineOf)) : [];
}

const sum = (number: number): string[] => [
  `${number}. What is ${number} + 10?`,
  `Answer: ${number + 10}`,
];

it("reads two columns, numbered down or across, in whatever order they are drawn", async () => {
  const layout = fc.record({
    pairs: fc.integer({ min: 2, max: 8 }),
    isAcross: fc.boolean(),
    isDrawnByRow: fc.boolean(),
    lower: fc.nat(9),
  });
  const property = fc.asyncProperty(layout, async ({ pairs, isAcross, isDrawnByRow, lower }) => {
    const numbers = Array.from({ length: 2 * pairs }, (_, at) => at + 1);
    const words = numbers.flatMap((number, at) => {
      const [column, row] = isAcross ? [at % 2, at >> 1] : [Number(at >= pairs), at % pairs];
      return linesAt(60 + 250 * column, 130 + 40 * row + column * lower, sum(number));
    });
    if (isDrawnByRow) words.sort((one, other) => one.y - other.y);
    const title = { text: "Sums for the second week of the autumn term", x: 150, y: 105, size: 16 };
    expect(await read([title, ...words])).toEqual(
      numbers.map((n) => `What is ${n} + 10? => ${n + 10}`),
    );
  });
  await fc.assert(property, { seed: 18, numRuns: 30 });
});

it("joins wrapped lines, and reads options side by side, bold and marks in the margin", async () => {
  const options = (y: number, texts: string[]): Words[] =>
    texts.map((text, at) => ({ text, x: 80 + 220 * at, y, isBold: at === 1 }));
  const long =
    "Which of these two cities on the Iberian peninsula has been the seat of the Spanish";
  const file = pdfOf([
    [
      ...linesAt(60, 130, [`1. ${long}`, "government for longest?"]),
      { text: "[2]", x: 520, y: 130 },
      ...options(158, ["a) Lisbon", "b) Madrid"]),
      ...linesAt(60, 190, ["2. Which is a fish?"]),
      ...options(204, ["a) Whale", "b) Cod"]),
    ],
  ]);
  const text = `${long} government for longest?`;
  const items = [
    { question: { text, answer: "Madrid", marks: 2 } },
    { question: { answer: "Cod", wrong: ["Whale"] } },
  ];
  expect(await readPdf(file, {})).toMatchObject({ value: { quizzes: [{ items }] } });
});

it("lists running headers and page numbers, and reads a question across them", async () => {
  const page = (number: number, lines: string[]): Words[] => [
    { text: "Hill School", x: 60, y: 50 },
    ...linesAt(60, 130, lines),
    { text: `Page ${number} of 2`, x: 270, y: 800 },
  ];
  const lines = [1, 2, 3].flatMap(sum);
  const pages = [page(1, lines.slice(0, 3)), page(2, lines.slice(3))];
  expect((await read(...pages))[1]).toBe("What is 2 + 10? => 12");
  expect(await readPdf(pdfOf(pages), {})).toMatchObject({
    value: { passedOver: { lines: ["Hill School", "Page 1 of 2", "Page 2 of 2"] } },
  });
});

it("keeps powers and fractions, and says that a drawing is not read", async () => {
  expect(
    await read([
      ...linesAt(60, 130, ["1. Work out 10", "Answer: 1000"]),
      { text: "3", x: 132, y: 126, size: 7 },
      ...linesAt(60, 180, ["2. What is half of 1?", "", "Answer:"]),
      { text: "1", x: 105, y: 201 },
      "104 637 8 0.5 re f",
      { text: "2", x: 105, y: 216 },
      ...linesAt(60, 250, ["3. Name this shape.", "", "", "", "", "Answer: triangle"]),
      "80 540 m 120 580 l 160 540 l s",
    ]),
  ).toEqual([
    "Work out 10³ => 1000",
    "What is half of 1? => 1/2",
    "Name this shape. => triangle !pictureUnusable",
  ]);
});

const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"11".repeat(32)}>/U<${"22".repeat(32)}>>>`;
const swollen = (): Uint8Array =>
  Buffer.concat([
    Buffer.from("%PDF-1.4\n1 0 obj\n<<>>\nstream\n"),
    deflateSync(Buffer.alloc(101 * 2 ** 20), { level: 1 }),
  ]);

it.each([
  ["scan", () => pdfOf([["595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"]])],
  ["encrypted", () => pdfOf([linesAt(60, 130, sum(1))], LOCK)],
  ["damaged", () => pdfOf([linesAt(60, 130, sum(1))]).subarray(0, 200)],
  ["tooManyPages", () => pdfOf(Array.from({ length: 501 }, () => []))],
  ["unpacksTooLarge", swollen],
])("refuses a file as %s", async (code, make) => {
  await expect(readPdf(make(), {})).rejects.toMatchObject({ code });
});
