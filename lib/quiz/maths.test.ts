import fc from "fast-check";
import { expect, test } from "vitest";
import { hasMaths, stretchesOf } from "./maths";
import { plainMaths } from "./plain-maths";

test.each([
  "$5 and $6",
  "From $5-$6 or $7/$8",
  "It costs $5 here and 6$ there",
  "A$AP and Ke$ha",
  "$a=$b",
  "$5; 5$",
  "Cell $A$1",
  "$",
  "$ x $",
])("%s is not maths", (text) => expect(hasMaths(text)).toBe(false));

test("maths is found between dollars and between escaped brackets", () => {
  expect(stretchesOf("The $n$th of \\(x^2\\) costs $5: $$a$$")).toEqual([
    { kind: "words", text: "The " },
    { kind: "maths", text: "n" },
    { kind: "words", text: "th of " },
    { kind: "maths", text: "x^2" },
    { kind: "words", text: " costs $5: " },
    { kind: "displayedMaths", text: "a" },
  ]);
});

test.each([
  ["$\\frac{3}{4}$", "3/4"],
  ["$1\\frac12$", "1 1/2"],
  ["$\\frac{-b \\pm \\sqrt{b^{2}-4ac}}{2a}$", "(-b ± √(b^2-4ac))/(2a)"],
  ["$3 \\times 10^{-4}\\,\\text{m}$", "3 × 10^-4 m"],
  ["\\(\\sqrt[3]{x} \\le 45^\\circ\\)", "(x)^(1/3) ≤ 45°"],
  ["$\\ce{SO4^{2-}}$", "SO4^2-"],
  ["$\\left\\{1, 2\\right\\}$ for $5", "{1, 2} for $5"],
  ["$\\sin\\theta$", "sinθ"],
  ["24 cm$^2$ of H$_2$O at 5$^\\circ$C", "24 cm^2 of H_2O at 5°C"],
  ["$\\cos{2x} \\binom{5}{2}$", "cos(2x) C(5,2)"],
  ["$\\begin{pmatrix}3\\\\-4\\end{pmatrix}$", "(3,-4)"],
])("%s is typed as %s", (tex, plain) => expect(plainMaths(tex)).toBe(plain));

test("splitting loses nothing but the enclosing marks", () => {
  const text = fc.string({ unit: fc.constantFrom(..."$$\\()[]{} x5"), maxLength: 30 });
  const unmarked = (written) => written.replace(/[$\\()[\]]/g, "");
  fc.assert(
    fc.property(text, (written) => {
      const joined = stretchesOf(written).reduce((all, one) => all + one.text, "");
      expect(unmarked(joined)).toBe(unmarked(written));
      expect(plainMaths(written)).toBeTypeOf("string");
    }),
    { numRuns: 2000 },
  );
});
