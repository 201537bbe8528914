import type { Asked } from "@/lib/judge/verdict";
import { LIMITS } from "@/lib/quiz/limits";
import { mark } from "@/lib/server/judge/marking";
import { median } from "./report";
import type { Figure } from "./report";

const MOST_MS = 50;
const TURNS = 3;

const QUESTIONS: [question: string, answer: string][] = [
  ["Factorise x² + 5x + 6.", "(x + 2)(x + 3)"],
  ["Simplify it.", "x + 1"],
  ["Solve x² ≤ 4.", "-2 ≤ x ≤ 2"],
  ["Give the equation.", "y = 2x + z"],
  ["It goes 150 m in 12 s. Find its ___ in m/s.", "12.5 m/s ± 0.5"],
  ["Balance it.", "2H₂ + O₂ → 2H₂O"],
  ["Put in order.", "cell, tissue, organ, organ system, x + 1, 12 km, 3/4, Na"],
  ["Spell it.", "necessary"],
];

/** Each is repeated up to the longest answer, and up to the longest that is read as algebra. */
const PATTERNS = [
  "9^",
  "(",
  "(x+1)",
  "(x+1)^",
  "x+",
  "x/",
  "x",
  "sin(",
  "sin x",
  "√",
  "|x",
  "9!",
  "±x",
  "x<",
  "x=1 or ",
  "1,",
  "1 ",
  "0.",
  "1/",
  "one ",
  "m/",
  "1 m ",
  "H2",
  "(H",
  "H+",
  "cell ",
  "organ, ",
  "it is ",
  "$\\frac{",
  " ",
];

/** Equal to an answer above, so that their form is checked too. */
const LONG_WAYS = [
  `(x+2)(x+3)${"+x-x".repeat(35)}`,
  `x+1${"+sin(x)-sin(x)".repeat(11)}`,
  `x^2${"+sin(9x)/9".repeat(15)}≤4`,
  `y${"*z".repeat(40)}=(2x+z)z^40+tan(y)`,
];

function hardTexts(): string[] {
  const repeated = PATTERNS.flatMap((pattern) =>
    [LIMITS.answer - 1, 155].map((length) => `${pattern.repeat(length / pattern.length)}9`),
  );
  const nested = [75, 245].map((depth) => `${"(".repeat(depth)}x+1${")".repeat(depth)}`);
  return [...repeated, ...nested, ...LONG_WAYS, "9^9^9^9", "(x+y+z)^999"];
}

function millisecondsFor(asked: Asked, typed: string): number {
  const times = Array.from({ length: TURNS }, () => {
    const start = performance.now();
    mark(asked, typed, "forgiving");
    return performance.now() - start;
  });
  return median(times);
}

/** The slowest verdict on answers that are made to be slow. */
export function slowestVerdict(usualMs: number): Figure {
  const cases = QUESTIONS.flatMap(([question, answer]) => {
    const asked = { question, answer, keywords: [], wrong: [], otherAnswers: [], language: "en" };
    return hardTexts().map((typed) => ({ answer, typed, ms: millisecondsFor(asked, typed) }));
  });
  const { answer, typed, ms } = cases.reduce((slowest, one) =>
    one.ms > slowest.ms ? one : slowest,
  );
  return {
    name: `The slowest verdict of ${cases.length} hard ones (${typed.slice(0, 12)}… for ${answer})`,
    measured: `${ms.toFixed(0)} ms, ${(ms / usualMs).toFixed(1)} times`,
    baseline: `an answer's round trip ${usualMs.toFixed(1)} ms`,
    target: { text: `at most ${MOST_MS} ms`, met: ms <= MOST_MS },
  };
}
