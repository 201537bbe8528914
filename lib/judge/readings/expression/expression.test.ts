import fc from "fast-check";
import { expect, test } from "vitest";
import { languageFor } from "@/lib/judge/languages";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { expectMarks, judged } from "@/testing/judge";
import { statementIn } from "./statement";
import { statementTex } from "./tex";

const CHOSEN = { markAs: "expression" } as const;

test("anything equal counts, however it is keyed", () => {
  expectMarks("Give the perimeter.", "2x + 6", ["6 + 2x", "2(x+3)", "2*X+6", "P = 2x+6"], {
    notEqual: ["2x+3", "2y+6"],
    "notSimplest?": ["x+x+6"],
  });
  expectMarks("Find the diagonal.", "√2", ["sqrt(2)", "root 2", "2^(1/2)"], {
    "rounding?": ["1.41"],
    notEqual: ["2"],
  });
  expectMarks("Find the exact area.", "9π cm²", ["9 pi", "pi*9 cm2"], {
    notExactValue: ["28.27"],
    wrongUnit: ["9π cm"],
  });
  expectMarks("Differentiate x³.", "3x²", ["3x^2", "3x2", "dy/dx = 3x^2"], {
    notEqual: ["(3x)^2"],
  });
  expectMarks("Write the derivative of f.", "f'(x)", ["f′(x)"], { notEqual: ["f(x)"] });
  expectMarks("In how many orders? Use a factorial.", "5!", [], {
    notEqual: ["5"],
    otherForm: ["120"],
  });
  expectMarks("Give the gradient.", "$\\frac{x}{2}$", ["x/2", "0.5x"], { notEqual: ["2/x"] });
  expectMarks(
    "",
    "1",
    ["sin(x)^2 + cos^2 x", "ln e", "tan 45°"],
    { notEqual: ["sin x + cos x"] },
    CHOSEN,
  );
  expectMarks("", "|x|", ["sqrt(x^2)"], { "notEqual?": ["x"] }, CHOSEN);
});

test("an index or a name needs no special key", () => {
  expectMarks("Give the formula.", "$E_k = \\frac{1}{2}mv^2$", ["Ek=1/2mv^2", "0.5mv^2"], {
    notEqual: ["Ek=mv^2"],
  });
  expectMarks("Give the formula.", "v = v_0 + at", ["v=v0+at", "v = at + v₀"], {
    notEqual: ["v=v+at"],
  });
  expectMarks("Give the formula.", "KE = ½mv²", ["½mv²", "ke=mv^2/2"], { notEqual: ["KE=mv"] });
});

test("a fraction that may have lost its brackets is close", () => {
  expectMarks("Simplify it.", "5/(2x)", ["2.5/x"], { "unreadable?": ["5/2x"], notEqual: ["5x/2"] });
});

test("a question that asks for a form gets it", () => {
  expectMarks("Factorise x² + 5x + 6.", "(x + 2)(x + 3)", ["(x+3)(x+2)"], {
    notFactorised: ["x^2+5x+6", "x(x+5)+6"],
  });
  expectMarks("Factorise 4x² + 8x.", "4x(x + 2)", ["(2+x)4x"], {
    notFactorised: ["2x(2x+4)", "4(x^2+2x)"],
  });
  expectMarks("Expand and simplify (x + 1)².", "x² + 2x + 1", ["1+2x+x^2"], {
    notExpanded: ["(x+1)(x+1)"],
    notSimplest: ["x^2+x+x+1"],
  });
  expectMarks("Simplify √48.", "4√3", ["4 root 3"], { notSimplest: ["2√12", "√48"] });
  expectMarks("Simplify 2m + 3m.", "5m", ["m*5"], { notSimplest: ["3m+2m"], notEqual: ["5"] });
  expectMarks("Write 12 as a product of primes.", "2² × 3", ["2 x 2 x 3"], { otherForm: ["4*3"] });
  expectMarks("Write y² − 49 another way.", "(y − 7)(y + 7)", ["(7+y)(y-7)"], {
    notFactorised: ["-49+y^2"],
  });
  expectMarks(
    "",
    "(x − 1)(x + 1)(x + 2)",
    [],
    { notFactorised: ["(x^2-1)(x+2)"] },
    { ...CHOSEN, form: "factorised" },
  );
});

test("every solution must be given, and solved", () => {
  expectMarks("Solve x² − 5x + 6 = 0.", "x = 2 or x = 3", ["3, 2", "x=3 x=2", "{2, 3}"], {
    missingSolution: ["2"],
    notEqual: ["x=2 or x=4"],
    notSolved: ["(x-2)(x-3)=0"],
  });
  expectMarks("Solve x² = 16.", "±4", ["4 or -4", "x = +/-4"], { missingSolution: ["4"] });
  expectMarks("Solve the pair.", "x = 4, y = 5", ["y=5 and x=4", "(4, 5)"], {
    wrongOrder: ["x=5, y=4"],
  });
  expectMarks("Where do they cross?", "(3,4)", ["(3, 4)", "x=3, y=4"], {
    notEqual: ["3.4"],
    wrongOrder: ["(4,3)"],
  });
  expectMarks("Løs 2x = 5.", "x = 2,5", ["2,5", "x=5/2"], { notEqual: ["25"] }, { language: "nb" });
});

test("equations and inequalities count if they hold for the same values", () => {
  expectMarks("Solve 2x + 1 > 7.", "x > 3", ["3<x", "x is greater than 3", "(3, ∞)"], {
    notEqual: ["x>=3", "x<3", "3"],
    notSolved: ["2x>6"],
  });
  expectMarks("Solve x² ≤ 4.", "-2 ≤ x ≤ 2", ["x >= -2 and x <= 2", "[-2, 2]"], {
    notEqual: ["-2<x<2", "x<=2"],
  });
  expectMarks("Solve x² > 4.", "x < -2 or x > 2", ["x>2, x<-2"], { notEqual: ["x>2"] });
  expectMarks("Give the equation of the line.", "y = 2x − 1", ["2x - y = 1", "2y=4x-2"], {
    notEqual: ["y=2x+1", "y^2=(2x-1)^2"],
    "incomplete?": ["2x-1"],
  });
  expectMarks("Make t the subject of v = d/t.", "t = d/v", ["d/v"], { notSolved: ["vt = d"] });
});

test("names that look like algebra are marked as words", () => {
  expectMarks("Which language?", "C++", ["c ++"], { "incomplete?": ["C"] });
  expectMarks("Which band?", "AC/DC", ["acdc"], { different: ["A/D"] });
});

/** Each term is written in two equal ways. */
const { term } = fc.letrec((tie) => ({
  leaf: fc
    .oneof(fc.constantFrom("x", "y"), fc.integer({ min: 2, max: 9 }).map(String))
    .map((leaf) => [leaf, leaf]),
  term: fc.oneof(
    { maxDepth: 2 },
    tie("leaf"),
    fc
      .tuple(tie("term"), tie("term"))
      .chain(([[a, otherA], [b, otherB]]) =>
        fc.constantFrom(
          [`${a}+${b}`, `${otherB} + ${otherA}`],
          [`(${a})-(${b})`, `-(${otherB})+${otherA}`],
          [`(${a})(${b})`, `(${otherB})*(${otherA})`],
          [`3(${a}+${b})`, `3(${otherA})+(${otherB})×3`],
          [`(${a})^2`, `(${otherA})(${a})`],
          [`(${a})/4`, `0.25(${otherA})`],
          [`sin(${a})^2`, `1-cos^2(${otherA})`],
        ),
      ),
  ),
}));

test("rewriting an expression keeps the verdict, and changing its value loses it", () => {
  fc.assert(
    fc.property(term, ([answer, rewritten]) => {
      const verdictOn = (right, typed) => judged("", right, typed, "standard", CHOSEN).verdict;
      expect(verdictOn(answer, rewritten)).not.toBe("wrong");
      expect(verdictOn(answer, `${rewritten}+1/1000`)).toBe("wrong");
      expect(verdictOn(`z > ${answer}`, `2(${rewritten}) < 2z`)).not.toBe("wrong");
      expect(verdictOn(`z > ${answer}`, `${rewritten} > z`)).toBe("wrong");
    }),
    { numRuns: 200 },
  );
});

test.each([
  "9^9^9^9",
  "(".repeat(240) + "x" + ")".repeat(240),
  "999!",
  "(x+y)^999",
  "process.exit(1)",
  "1/0",
])("%.20s is wrong, and nothing more", (typed) =>
  expect(judged("", "x + 1", typed, "standard", CHOSEN).verdict).toBe("wrong"),
);

test.each([
  ["1/2x", "\\frac{x}{2}"],
  ["1/(2x)", "\\frac{1}{2 x}"],
  ["x^2y-3", "{x}^{2} y-3"],
  ["2*3^x", "2 \\times {3}^{x}"],
  ["7.5*10^-4", "7.5 \\times {10}^{-4}"],
  ["(-3)^2", "{\\left(-3\\right)}^{2}"],
  ["sqrt2x >= -(x+1)", "\\sqrt{2} x≥ -\\left(x+1\\right)"],
])("%s is shown as it was read", (typed, tex) => {
  const statement = statementIn(typed, { language: languageFor("en"), libraries: LIBRARIES });
  expect(statementTex(statement)).toBe(tex);
});
