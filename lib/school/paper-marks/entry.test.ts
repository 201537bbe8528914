import fc from "fast-check";
import { expect, test } from "vitest";
import { changingVersion, pasting } from "./entry";
import { withChange } from "./grid";
import type { GridRow, Layout } from "./grid";
import { nextCell, previousCell } from "./steps";

const OUT_OF = [1, 3, 12];
const numbering = (...order: number[]) =>
  order.map((question, at) => ({ question, label: `${at + 1}` }));
const ONE: Layout = {
  questions: OUT_OF.map((outOf) => ({
    text: "",
    key: "",
    language: "en",
    outOf,
    isDropped: false,
  })),
  versions: [{ numbering: numbering(0, 1, 2) }],
};
const TWO: Layout = {
  ...ONE,
  versions: [
    { letter: "A", numbering: numbering(0, 1, 2) },
    { letter: "B", numbering: numbering(2, 0, 1) },
  ],
};
const rowOf = (name: string, more: Partial<GridRow> = {}): GridRow => ({
  playerId: name,
  name,
  isGuest: false,
  isOnScreen: false,
  marks: [null, null, null],
  answered: [],
  waiting: [],
  ...more,
});
const ROWS = [
  rowOf("Jo"),
  rowOf("Mia", { isOnScreen: true, marks: [1, 2, null], answered: [0, 1] }),
  rowOf("Sam"),
];

function pasted(text: string, layout = ONE, column = 0) {
  const changes = pasting(layout, ROWS, { row: 0, column }, text);
  if (!changes.ok) return changes.refusal.code;
  return ROWS.map(
    (row) =>
      changes.value.filter(({ playerId }) => playerId === row.playerId).reduce(withChange, row)
        .marks,
  );
}

test("any row of marks is read, however it is separated", () => {
  const marks = fc.tuple(...OUT_OF.map((most) => fc.nat(most)));
  const [between, end] = [
    fc.constantFrom("\t", " ", ";", ",", ", "),
    fc.constantFrom("", "\n", "\r\n"),
  ];
  fc.assert(
    fc.property(marks, between, end, (marks, between, end) => {
      expect(pasted(marks.join(between) + end)[0]).toEqual(marks);
    }),
  );
});

test("whatever is pasted, no mark is too high and no answer on screen changes", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789\t\t\n ,.-eAB", "Mia") });
  fc.assert(
    fc.property(text, fc.constantFrom(ONE, TWO), fc.nat(2), (text, layout, column) => {
      const rows = pasted(text, layout, column);
      if (typeof rows === "string") return;
      expect(rows[1].slice(0, 2)).toEqual([1, 2]);
      for (const marks of rows)
        expect(
          marks.every(
            (one, at) => one === null || (Number.isInteger(one) && one >= 0 && one <= OUT_OF[at]),
          ),
        ).toBe(true);
    }),
  );
});

test("a line goes to the pupil that it names, in the order of the version that it names", () => {
  expect(pasted("sam\tb\t10\t\t2,00", TWO)[2]).toEqual([null, 2, 10]);
});

test.each([
  ["1\t4", "tooHigh"],
  ["1,5", "notAMark"],
  ["1\t2\t3\t6", "tooManyMarks"],
  ["1\n0", "onScreen"],
  ["1\n1\n1\n1", "tooManyRows"],
  ["Name\t1\t2\t3", "unknownName"],
])("refuses %j as %s", (text, code) => {
  expect(pasted(text)).toBe(code);
});

test("marks need a version, and keep their columns when it is corrected", () => {
  expect(pasted("1", TWO)).toBe("noVersion");
  const row = rowOf("Jo", { version: "A", marks: [0, 1, 3] });
  expect(withChange(row, changingVersion(TWO, row, "B").value).marks).toEqual([1, 3, 0]);
  expect(changingVersion(TWO, { ...row, marks: [0, 1, 4] }, "B")).toMatchObject({
    refusal: { code: "tooHigh" },
  });
});

test("typing passes over a pupil who sat it on screen", () => {
  expect(nextCell(ONE, ROWS, { row: 0, column: 2 })).toEqual({ row: 2, column: 0 });
  expect(previousCell(ONE, ROWS, { row: 2, column: 0 })).toEqual({ row: 0, column: 2 });
  expect(nextCell(ONE, ROWS, { row: 1, column: 0 })).toEqual({ row: 1, column: 2 });
  expect(nextCell(ONE, ROWS, { row: 2, column: 2 })).toBeUndefined();
});
