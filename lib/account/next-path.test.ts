import fc from "fast-check";
import { expect, test } from "vitest";
import { safeNextPath } from "./next-path";

test("keeps a path on this server, with its query and fragment", () => {
  expect(safeNextPath("/quizmaster/quiz/a?from=3#question-b")).toBe(
    "/quizmaster/quiz/a?from=3#question-b",
  );
});

test.each([
  undefined,
  ["/show"],
  "",
  "show",
  "http://x.test/",
  "//x.test",
  "/\\x.test",
  "/\t/x.test",
  "/.//x.test",
  "//",
])("goes to the library instead of %j", (wanted) =>
  expect(safeNextPath(wanted)).toBe("/quizmaster"),
);

test("never leaves this server", () => {
  const unit = fc.constantFrom("/", "\\", ".", "..", "\t", "\n", "@", ":", "%2f", "x.test", "?");
  fc.assert(
    fc.property(fc.string({ unit }), (rest) => {
      expect(new URL(safeNextPath(`/${rest}`), "http://quiz.test").host).toBe("quiz.test");
    }),
  );
});
