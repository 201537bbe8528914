import { expect, test } from "vitest";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { textAroundGaps } from "./gap-text";

test.each([
  ["$\\frac{1}{2} + ___ = 1$", ["1/2 +", "= 1"]],
  ["$\\frac{___}{4} = 1$.", ["?/4 = 1, ? = ", "."]],
  ["$x^___$", ["x^?, ? = ", ""]],
  ["$\\left(___, ___\\right)$", ["(A, B), A = ", ", B = ", ""]],
])("maths is cut at a gap only where each side can be drawn: %s", (text, around) => {
  const bare = (side: string) => side.replace(/[\s()]/g, "");
  expect(textAroundGaps(text).map(plainMaths).map(bare)).toEqual(around.map(bare));
});
