import type { Asked } from "@/lib/judge/verdict";
import { MARKINGS } from "@/lib/quiz/quiz";
import type { Marking } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";
import { readPacks } from "@/lib/server/quiz/packs";
import { usualTimes } from "./answers";
import { slowestVerdict } from "./hard-answers";
import { median } from "./report";
import type { Figure } from "./report";
import type { Scene } from "./scene";

const PASSES = 9;
const MOST_PERCENT = 5;

interface Row {
  asked: Asked;
  typed: string;
}

/** Each starter question, answered eight ways: four right, one with a slip and three wrong. */
function starterRows(): Row[] {
  return readPacks("packs").flatMap(({ questions, language }) =>
    questions.flatMap(({ text, answer, keywords, wrong }) => {
      const asked = { question: text, answer, keywords, wrong, otherAnswers: [], language };
      const slip = answer.slice(0, -2) + answer.slice(-1);
      const right = [answer, answer.toLowerCase(), keywords[0] ?? answer, `the ${answer}`];
      return [...right, slip, ...wrong].map((typed) => ({ asked, typed }));
    }),
  );
}

function millisecondsEach(rows: Row[], marking: Marking): number {
  const start = performance.now();
  for (const { asked, typed } of rows) mark(asked, typed, marking);
  return (performance.now() - start) / rows.length;
}

export async function verdictSpeed(scene: Scene): Promise<Figure[]> {
  const [rows, { answer }] = [starterRows(), await usualTimes(scene)];
  const usual = MARKINGS.map((marking) => {
    // The median leaves out the first pass, which loads the dictionaries.
    const time = median(Array.from({ length: PASSES }, () => millisecondsEach(rows, marking)));
    const percent = (100 * time) / answer;
    return {
      name: `A ${marking} verdict, mean of ${rows.length}`,
      measured: `${(time * 1000).toFixed(1)} µs, ${percent.toFixed(2)}%`,
      baseline: `an answer's round trip ${answer.toFixed(1)} ms`,
      target: { text: `under ${MOST_PERCENT}%`, met: percent < MOST_PERCENT },
    };
  });
  return [...usual, slowestVerdict(answer)];
}
