import fc from "fast-check";
import { expect, test } from "vitest";
import { WordList } from "./word-list";

const word = fc.string({ unit: fc.constantFrom(..."abø"), minLength: 4, maxLength: 6 });

test("has just the words of a Hunspell file or a JSON list, in any order", () => {
  fc.assert(
    fc.property(fc.array(word), word, (words, other) => {
      const lines = words.map((each, at) => (at % 2 ? `\n${each}/AB` : `\n${each}\tpo:noun`));
      const lists = [
        new WordList(Buffer.from(`${words.length}${lines.join("")}`), "\n", "ø"),
        new WordList(Buffer.from(JSON.stringify(words)), '"', "ø"),
      ];
      for (const list of lists) {
        expect(words.every((each) => list.has(each))).toBe(true);
        expect(list.has(other)).toBe(words.includes(other));
      }
    }),
  );
});

test("sets apart the words that have a capital, an accent or an apostrophe", () => {
  const list = new WordList(Buffer.from("4\nOslo/J\nidé/A\no'clock\nblå"), "\n", "æøå");
  expect(list.others).toEqual(["Oslo", "idé", "o'clock"]);
  expect(["blå", "id"].map((each) => list.has(each))).toEqual([true, false]);
});
