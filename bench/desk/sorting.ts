import { monitorEventLoopDelay } from "node:perf_hooks";
import { comparison, median, millisecondsFor } from "@/bench/report";
import type { Figure } from "@/bench/report";
import type { SortingRequest } from "@/lib/judge/learning/sorting";
import { sortAnswers } from "@/lib/server/judge/sorting";

const [FEW, MANY, TURNS] = [20, 200, 15];
const [MOST_TIMES, LONGEST_WAIT] = [10, 100];

/** An answer takes one piece of each list. Their lengths share no factor, so no two answers are the same. */
const PIECES = [
  ["", "Because", "I think", "Well,", "My idea is that", "We learnt that", "Probably"],
  ["the metal", "steel", "it", "the spoon", "wood"],
  [
    "conducts heat away from",
    "does not take warmth from",
    "pulls energy out of",
    "gives cold to",
    "is smoother than",
    "condukts the heet from",
    "reflects light onto",
    "is heavier in",
    "carries heat quickly from",
    "keeps the air off",
    "sticks to",
  ],
  ["your hand", "the skin", "my fingers when I touch it"],
];

/** Each turn has a question of its own, so nothing that was read of its answers is remembered. */
function requestFor(count: number, turn: number): SortingRequest {
  const question = `${turn}.${count} Why does a metal spoon feel colder than a wooden one?`;
  const answer = "It conducts heat away from your hand";
  const answers = Array.from({ length: count }, (_, at) => ({
    typed: PIECES.map((pieces) => pieces[(at + turn * MANY) % pieces.length]).join(" "),
    count: 1,
    judged: "0",
  }));
  const asked = { question, answer, keywords: [], wrong: [], otherAnswers: [], language: "en" };
  return { asked, marking: "standard", answers, fullLabel: "1", emptyLabel: "0" };
}

function withRulings(request: SortingRequest, count: number): SortingRequest {
  const answers = request.answers.map((answer, at) =>
    at < count ? { ...answer, ruled: /heat|heet|energy/.test(answer.typed) ? "1" : "0" } : answer,
  );
  return { ...request, answers };
}

export async function sortingFigures(): Promise<Figure[]> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const start = await millisecondsFor(() => sortAnswers(requestFor(FEW, TURNS)));
  const turns: { count: number; times: number[] }[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const count of [FEW, MANY]) {
      const times: number[] = [];
      for (const rulings of [0, 1, 10]) {
        const request = withRulings(requestFor(count, turn), rulings);
        times.push(await millisecondsFor(() => sortAnswers(request)));
      }
      turns.push({ count, times });
    }
  }
  delays.disable();

  const usual = (count: number, step: number): number =>
    median(turns.flatMap((turn) => (turn.count === count ? (turn.times[step] ?? []) : [])));
  const ratio = (name: string, step: number, most?: number): Figure =>
    comparison(name, usual(MANY, step), { name: `${FEW} answers`, amount: usual(FEW, step) }, most);
  const wait = delays.max / 1e6;
  return [
    ratio(`Sorting ${MANY} answers for the desk`, 0, MOST_TIMES),
    ratio("Sorting them after the first ruling", 1),
    ratio("Sorting them after ten rulings", 2),
    {
      name: "The longest wait of the server's thread meanwhile",
      measured: `${wait.toFixed(1)} ms`,
      baseline: `the first sorting, which starts its thread, ${start.toFixed(0)} ms`,
      target: { text: `at most ${LONGEST_WAIT} ms`, met: wait <= LONGEST_WAIT },
    },
  ];
}
