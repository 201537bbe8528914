import checkAnswer from "qb-answer-checker";
import type { Asked } from "@/lib/judge/verdict";
import { MARKINGS } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";
import { readPacks } from "@/lib/server/quiz/packs";
import { median } from "./report";
import type { Figure } from "./report";

const PASSES = 9;
const PASS_MS = 400;
const TARGET = 10;

interface Row {
  asked: Asked;
  /** The same answers as the peer takes them: each one required, the keywords as alternatives. */
  answerline: string;
  typed: string;
}

/** Each starter question, answered eight ways: four right, one with a slip and three wrong. */
function starterRows(): Row[] {
  return readPacks("packs").flatMap(({ questions, language }) =>
    questions.flatMap(({ text, answer, keywords, wrong }) => {
      // The peer has no use for wrong or other answers, so the judge is given none either.
      const asked = { question: text, answer, keywords, wrong: [], otherAnswers: [], language };
      const required = (right: string): string => `<b><u>${right}</u></b>`;
      const alternatives = keywords.map((keyword) => `accept ${required(keyword)}`).join("; ");
      const answerline = required(answer) + (alternatives && ` [${alternatives}]`);
      const slip = answer.slice(0, -2) + answer.slice(-1);
      return [
        answer,
        answer.toLowerCase(),
        keywords[0] ?? answer,
        `the ${answer}`,
        slip,
        ...wrong,
      ].map((typed) => ({ asked, answerline, typed }));
    }),
  );
}

/** Goes through the rows for at least `PASS_MS`, so that a quick judge is timed as long as a slow one. */
function microsecondsEach(rows: Row[], judge: (row: Row) => unknown): number {
  const start = performance.now();
  let verdicts = 0;
  while (performance.now() - start < PASS_MS) {
    for (const row of rows) judge(row);
    verdicts += rows.length;
  }
  return ((performance.now() - start) * 1000) / verdicts;
}

export async function verdictSpeed(): Promise<Figure[]> {
  const rows = starterRows();
  const judges = [
    (row: Row) => checkAnswer(row.answerline, row.typed),
    ...MARKINGS.map((marking) => (row: Row) => mark(row.asked, row.typed, marking)),
  ];
  // In turn, so that a busy moment slows them all. The median leaves out the first pass's loading.
  const passes = Array.from({ length: PASSES }, () =>
    judges.map((one) => microsecondsEach(rows, one)),
  );
  const [peer = NaN, ...ours] = judges.map((_, at) =>
    median(passes.map((pass) => pass[at] ?? NaN)),
  );
  return ours.map((time, at) => ({
    name: `A ${MARKINGS[at]} verdict, mean of ${rows.length}`,
    measured: `${time.toFixed(1)} µs, ${(peer / time).toFixed(1)} times faster`,
    baseline: `qb-answer-checker ${peer.toFixed(0)} µs`,
    target: { text: `at least ${TARGET} times`, met: peer / time >= TARGET },
  }));
}
