import fc from "fast-check";
import { expect, test } from "vitest";
import { ok, refuse } from "@/lib/common/result";
import { folderFrom, nameForCopy, quizNameFrom } from "./names";

test("tidies a quiz's name, and refuses a blank or overlong one", () => {
  expect(quizNameFrom("  Rivers \n of Europe")).toEqual(ok("Rivers of Europe"));
  expect(quizNameFrom(" \u200b")).toEqual(refuse("noName"));
  expect(quizNameFrom("e\u0301".repeat(80)).ok).toBe(true);
  expect(quizNameFrom("e".repeat(81))).toEqual(refuse("nameTooLong", { limit: 80 }));
});

test("takes a folder typed in another letter case for the existing one", () => {
  expect(folderFrom("årstider ", ["Årstider"])).toEqual(ok("Årstider"));
  expect(folderFrom("Maths", ["Årstider"])).toEqual(ok("Maths"));
  expect(folderFrom("e".repeat(81), [])).toEqual(refuse("folderTooLong", { limit: 80 }));
});

test("numbers copies from the second on", () => {
  expect(nameForCopy("Elver", "kopi", [])).toBe("Elver (kopi)");
  expect(nameForCopy("Elver", "kopi", ["Elver (kopi)"])).toBe("Elver (kopi 2)");
});

test("gives every copy an unused name that a quiz may have", () => {
  const typed = fc.string({ unit: "grapheme", minLength: 1, maxLength: 80, size: "max" });
  fc.assert(
    fc.property(typed, (text) => {
      const name = quizNameFrom(text);
      fc.pre(name.ok);
      const taken = [name.value];
      while (taken.length < 4) taken.push(nameForCopy(name.value, "copy", taken));
      expect(new Set(taken).size).toBe(4);
      expect(taken.map(quizNameFrom)).toEqual(taken.map(ok));
    }),
  );
});
