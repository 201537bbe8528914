import fc from "fast-check";
import { expect, test } from "vitest";
import { checkNameList, readNameList } from "./name-list";

const THREE = ["Sam Berg", "Zoë Ali", "Jo Lund"];

test.each([
  ["one a line, with blank lines", "\r\n Sam  Berg\r\n\r\nZoë Ali\t\nJo Lund,\n"],
  ["numbered", "1. Sam Berg\n2)Zoë Ali\n10 Jo Lund"],
  ["numbered by a word processor", "1.\tSam Berg\n2.\tZoë Ali\n3.\tJo Lund"],
  ["bulleted", "• Sam Berg\n- Zoë Ali\n\uf0b7\tJo Lund"],
  ["under a title", "Class 7B\nName\nSam Berg\nZoë Ali\nJo Lund"],
  ["two columns", "Sam\tBerg\nZoë\tAli\nJo\tLund"],
  ["surnames first", "Berg, Sam\nAli, Zoë\nLund, Jo"],
  [
    "quoted, with e-mail addresses",
    '"Berg, Sam",sb@school.test\n"Ali, Zoë",za@school.test\n"Lund, Jo",',
  ],
  [
    "headed columns",
    "Last name\tFirst name\tParent\nBerg\tSam\tEva Berg\nAli\tZoë\t\nLund\tJo\tPer",
  ],
  [
    "a Norwegian register",
    "7B\nNr;Etternavn;Fornavn;E-post\n1;Berg;Sam;s@x.test\n2;Ali;Zoë;\n3;Lund;Jo;",
  ],
  ["a headed column of whole names", "ID\tStudent name\n11\tBerg, Sam\n12\tAli, Zoë\n13\tLund, Jo"],
  [
    "among a register's other columns",
    "Sam Berg\tM\t7B\t2015-02-01\nZoë Ali\tF\t7B\t\nJo Lund\tM\t7B\t",
  ],
  ["beside a column of notes", "Sam Berg\tRed\nZoë Ali\tBlue\nJo Lund\tRed"],
  ["surnames and preferred names", "Last Name\tPreferred Name\nBerg\tSam\nAli\tZoë\nLund\tJo"],
  ["surnames beside an unknown heading", "Surname;Called\nBerg;Sam\nAli;Zoë\nLund;Jo"],
  ["whole names cut by commas", "Name,Class\nBerg, Sam,7B\nAli, Zoë,7B\nJo Lund,7B"],
  [
    "cells with line breaks",
    'Name\tNote\nSam Berg\t"Sits near\nthe door"\nZoë Ali\t\n**Jo Lund**\t',
  ],
  ["a semicolon in a note", "Last,First,Note\nBerg,Sam,ill; away\nAli,Zoë,\nLund,Jo,"],
  ["commas on one line", "Sam Berg, Zoë Ali and Jo Lund."],
  ["commas running over two lines", "Sam Berg, Zoë Ali,\nJo Lund"],
  ["an address field", "Berg, Sam <sb@x.test>; Ali, Zoë <za@x.test>; Lund, Jo <jl@x.test>;"],
])("finds the names in a list: %s", (_, text) => {
  expect(readNameList(text).names).toEqual(THREE);
});

test("keeps short names, initials and any script as they are", () => {
  const names = ["Jo", "李明", "J", "Sam B.", "A. Lund", "Sam 2", "Anne-Li O’Hara", "محمد"];
  expect(readNameList(names.join("\n")).names).toEqual(names);
  expect(readNameList("Jo, Sam, Sam B.").names).toEqual(["Jo", "Sam", "Sam B."]);
  expect(readNameList("李明、王芳").names).toEqual(["李明", "王芳"]);
  expect(readNameList("Sam\tB\nSam\tM\nJo\tF").names).toEqual(["Sam B", "Sam M", "Jo F"]);
});

test("says what it left out, and reads the parts of a line another way when told to", () => {
  const text = "Pupils:\nBerg\tSam\nAli\tZoë\njo@school.test";
  expect(readNameList(text)).toMatchObject({
    names: ["Berg Sam", "Ali Zoë"],
    leftOut: ["Pupils:", "jo@school.test"],
    reading: "firstLast",
  });
  expect(readNameList(text, { reading: "lastFirst" }).names).toEqual(["Sam Berg", "Zoë Ali"]);
  expect(readNameList(text, { reading: "separate" }).names).toHaveLength(4);
});

test("points out namesakes, long names and those already listed", () => {
  const checked = checkNameList(["Sam", "sam.", "Sam B", "x".repeat(41), "JO"], ["Jo"]);
  expect(checked.map(({ problem }) => problem)).toEqual([
    "namesake",
    "namesake",
    undefined,
    "tooLong",
    "listed",
  ]);
});

test("gives only tidy names with a letter in them, whatever is pasted", () => {
  const piece = fc.constantFrom("Sam", "Name", "Surname", "é", "7", "a@b", ...' ,;|".-\t\n');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      for (const name of readNameList(text).names) {
        expect(name).toMatch(/\p{L}/u);
        expect(name).not.toMatch(/^\s|\s$|[\t\n@]/);
      }
    }),
    { numRuns: 1000 },
  );
});

test("parts the last two names of a list written as a sentence", () => {
  expect(readNameList("Ada, Bo, Cy and Di").names).toEqual(["Ada", "Bo", "Cy", "Di"]);
});

test("asks about a line that may be a header or a pupil, and says which columns it left", () => {
  const text = "Child\tBuddy\nSam\tJo\nZoë\tAl";
  expect(readNameList(text).maybeHeader).toEqual({ line: "Child Buddy", isHeader: false });
  expect(readNameList(text, { hasHeader: true })).toMatchObject({
    names: ["Sam", "Zoë"],
    unused: ["Buddy"],
  });
});

test("shows what each reading makes of a line, and points out a line unlike the rest", () => {
  const list = readNameList("Spring trip\nBerg, Sam\nAli, Zoë, Red\nLund, Jo");
  expect(list).toMatchObject({ odd: ["Spring trip"], unused: ["Red"] });
  expect(list.readings).toContainEqual({ reading: "separate", sample: ["Berg", "Sam"] });
});

test("reads every pupil of a register, whatever they are called, and lists every other line", () => {
  const first = fc.constantFrom("Emily", "James", "Åse", "Anne-Li", "Jo", "Mary Ann", "Łukasz");
  const last = fc.constantFrom("Child", "Last", "Male", "House", "No", "Berg", "de Wit", "Parent");
  const pupils = fc.uniqueArray(fc.tuple(last, first), {
    minLength: 4,
    maxLength: 8,
    selector: ([surname]) => surname,
  });
  const header = fc.constantFrom(
    undefined,
    ["Last Name", "Preferred Name"],
    ["Last", "First"],
    ["Legal surname", "Forename(s)"],
    ["Etternavn", "Fornavn"],
  );
  const separator = fc.constantFrom(", ", "\t", ";", " / ");
  const title = fc.constantFrom([], ["Class 7B"], ["Pupils:", "2031-01-06"]);
  fc.assert(
    fc.property(pupils, header, separator, title, fc.boolean(), (all, head, by, top, hasIds) => {
      const rows = all.map((cells, at) => (hasIds ? [1001 + at, ...cells] : cells));
      const heads = head ? [hasIds ? ["ID", ...head] : head] : [];
      const text = [...top, ...[...heads, ...rows].map((cells) => cells.join(by))].join("\n");
      const list = readNameList(text, { reading: "lastFirst" });
      expect(list.names).toEqual(all.map(([surname, given]) => `${given} ${surname}`));
      expect(list.leftOut).toHaveLength(top.length + heads.length);
      expect(list.readings.length > 0).toBe(!head);
    }),
    { numRuns: 500 },
  );
});
