import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVELS } from "./sums";
import { TABLES } from "./tables";
import {
  readWorksheet,
  SHEET_COUNTS,
  SHEET_LEVELS,
  SHEET_SEEDS,
  sheetNumber,
  sheetNumbered,
  sumsOn,
  worksheetAddress,
} from "./worksheet";

const topics = fc.oneof(
  fc.record({ tables: fc.subarray([...TABLES], { minLength: 1 }) }),
  fc
    .constantFrom(...SHEET_LEVELS)
    .chain((level) =>
      fc.subarray([...LEVELS[level].ops], { minLength: 1 }).map((ops) => ({ level, ops })),
    ),
);
const sheets = fc.record({
  topic: topics,
  count: fc.constantFrom(...SHEET_COUNTS),
  hasKey: fc.boolean(),
  seed: fc.nat(SHEET_SEEDS - 1),
});

test("a sheet's address makes the same sheet again", () => {
  fc.assert(
    fc.property(sheets, (sheet) => {
      const query = new URLSearchParams(worksheetAddress(sheet).split("?")[1]);
      const again = readWorksheet(Object.fromEntries(query), 7);
      expect(again).toEqual({ sheet, unread: [] });
      expect(sumsOn(again.sheet)).toEqual(sumsOn(sheet));
    }),
  );
});

test("a sheet holds only the kinds of sum or the tables that were chosen", () => {
  const sumsFor = (query) => sumsOn(readWorksheet(query, 7).sheet);
  const divisions = sumsFor({ level: "4", kinds: "divide" });
  expect(new Set(divisions.map(({ op }) => op))).toEqual(new Set("/"));
  const facts = sumsFor({ tables: ["7", "9"] });
  expect(new Set(facts.map(({ right }) => right))).toEqual(new Set([7, 9]));
});

test("names each option that it cannot read, and keeps the rest", () => {
  const query = { level: "1", kinds: "divide", tables: "13", count: "9999", key: "no", seed: "-1" };
  expect(readWorksheet(query, 7)).toEqual({
    sheet: { topic: { level: 1, ops: ["+", "-"] }, count: 10, hasKey: false, seed: 7 },
    unread: ["tables", "kinds", "count", "seed"],
  });
});

test("any address at all gives a full sheet", () => {
  const options = fc.constantFrom("level", "kinds", "tables", "count", "key", "seed");
  const texts = fc.oneof(fc.string(), fc.nat(13).map(String));
  fc.assert(
    fc.property(fc.dictionary(options, fc.oneof(texts, fc.array(texts))), (query) => {
      const { sheet } = readWorksheet(query, 7);
      expect(sumsOn(sheet)).toHaveLength(sheet.count);
    }),
  );
});

test("a sheet's number gives that sheet again, and no other sheet has it", () => {
  const sheets = [
    { level: "3" },
    { level: "3", kinds: "add" },
    { level: "3", kinds: "subtract" },
    { level: "3", count: "60" },
    { level: "4" },
    { tables: "2" },
    { tables: "2,12" },
  ].map((query) => readWorksheet(query, 4711).sheet);
  expect(new Set(sheets.map(sheetNumber)).size).toBe(sheets.length);
  for (const sheet of sheets) {
    expect(sheetNumbered(`Sheet ${sheetNumber(sheet).replaceAll("-", " ")}`)).toEqual(sheet);
  }
  for (const typed of ["", "4711", "9-1-20-1", "2-0-20-1", "1-8-20-1", "2-1-21-1", "2-1-20-1-1"]) {
    expect(sheetNumbered(typed)).toBeUndefined();
  }
});
