import fc from "fast-check";
import { expect, test } from "vitest";
import { resembles } from "./resemblance";

test.each(["Ali Kahn", "ali", "Aly", "Khan, Ali", "AliKhan", "A Khan", "Ali Khan 2", "Alí Khann"])(
  "takes %s for Ali Khan",
  (name) => expect(resembles(name, "Ali Khan")).toBe(true),
);

test.each(["Ali Berg", "Sara Khan", "Jo", "李明"])("does not take %s for Ali Khan", (name) =>
  expect(resembles(name, "Ali Khan")).toBe(false),
);

test("knows any name with one letter left out, either way round", () => {
  const word = fc.stringMatching(/^[a-zæøå]{4,12}$/);
  fc.assert(
    fc.property(word, word, fc.nat(), (first, last, at) => {
      const name = `${first} ${last}`;
      const typed = [...name].toSpliced(at % name.length, 1).join("");
      expect([resembles(typed, name), resembles(name, typed)]).toEqual([true, true]);
    }),
  );
});
