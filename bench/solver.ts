import { codesLeft, countCodes, pegsFor } from "@/lib/mastermind/code";
import type { Code, CodeSetup } from "@/lib/mastermind/code";
import { reviewRound } from "@/lib/mastermind/review";
import { mostPromising } from "@/lib/mastermind/search/candidates";
import { unpack } from "@/lib/mastermind/search/packed";
import { afterRow, opening, symmetriesOf, totalGuesses } from "@/lib/mastermind/search/position";
import type { Position } from "@/lib/mastermind/search/position";
import { distinctGuesses } from "@/lib/mastermind/search/symmetry";
import { guessAt } from "@/lib/mastermind/solver";
import { millisecondsFor } from "./report";
import type { Figure } from "./report";

const COLOURS = [4, 5, 6, 7, 8, 9, 10];
/** Published totals from four colours up: the optimum to six, and then Kooi's "most parts". */
const TARGETS = [905, 2463, 5625, 11388, 20838, 35429, 57320];
const KNUTH = [919, 2521, 5801, 11613, 21230, 36120, 58103];
const OPTIMUM_WITHOUT_DUPLICATES = [79, 430, 1435];

const TEN: CodeSetup = { colours: 10, duplicates: true };
const SPEED_UP = 10;

function totalFigure(setup: CodeSetup, at: number): Figure {
  let slowest = 0;
  const total = totalGuesses(opening(setup), (position) => {
    const start = performance.now();
    const guess = guessAt(position);
    slowest = Math.max(slowest, performance.now() - start);
    return guess;
  });
  const target = (setup.duplicates ? TARGETS : OPTIMUM_WITHOUT_DUPLICATES)[at];
  const each = (total / countCodes(setup)).toFixed(3);
  return {
    name: `Guesses for every code, ${setup.colours} colours${setup.duplicates ? "" : ", no duplicates"}`,
    measured: `${total}, ${each} a code, slowest ${slowest.toFixed(0)} ms`,
    baseline: setup.duplicates ? `Knuth's rule ${KNUTH[at]}` : `${countCodes(setup)} codes`,
    target: target ? { text: `at most ${target}`, met: total <= target } : undefined,
  };
}

/** Codes spread evenly over the 10,000, by a stride that shares no factor with ten. */
function sampleCodes(count: number): Code[] {
  const all = codesLeft(TEN, []);
  return Array.from({ length: count }, (_, at) => all[((at + 1) * 3_821) % all.length] ?? []);
}

/** Times the same hint search with and without symmetry, using no stored tree. */
async function hintFigures(): Promise<Figure[]> {
  const start = opening(TEN);
  const hints: { turn: number; plain: number; symmetric: number }[] = [];
  const search = (position: Position): number =>
    mostPromising(distinctGuesses(10, position.codes, symmetriesOf(position)), position.codes);
  for (const code of sampleCodes(10)) {
    for (let position = start, turn = 1; position.codes.length > 1; turn++) {
      const plain = await millisecondsFor(() => mostPromising(start.codes, position.codes));
      hints.push({ turn, plain, symmetric: await millisecondsFor(() => search(position)) });
      const guess = unpack(search(position));
      position = afterRow(position, { guess, ...pegsFor(guess, code) });
    }
  }
  const figure = (name: string, some: typeof hints, hasTarget: boolean): Figure => {
    const plain = some.reduce((sum, hint) => sum + hint.plain, 0) / some.length;
    const symmetric = some.reduce((sum, hint) => sum + hint.symmetric, 0) / some.length;
    const met = plain / symmetric >= SPEED_UP;
    return {
      name: `${name}, mean of ${some.length}`,
      measured: `${symmetric.toFixed(1)} ms, ${(plain / symmetric).toFixed(1)} times faster`,
      baseline: `plain search ${plain.toFixed(1)} ms`,
      target: hasTarget ? { text: `at least ${SPEED_UP} times`, met } : undefined,
    };
  };
  const second = hints.filter(({ turn }) => turn === 2);
  const later = hints.filter(({ turn }) => turn > 2);
  return [
    figure("A ten-colour hint with symmetry", hints, true),
    figure("Second hints alone", second, false),
    figure("Later hints alone", later, false),
  ];
}

async function reviewFigure(): Promise<Figure> {
  const guesses = sampleCodes(99);
  const times: number[] = [];
  for (const code of guesses.slice(-10)) {
    const rows = guesses.map((guess) => ({ guess, ...pegsFor(guess, code) }));
    times.push(await millisecondsFor(() => reviewRound(TEN, rows)));
  }
  const slowest = Math.max(...times);
  return {
    name: "Reviewing 99 rows of ten colours",
    measured: `${slowest.toFixed(0)} ms`,
    baseline: `slowest of ${times.length} rounds`,
    target: { text: "at most 1000 ms", met: slowest <= 1000 },
  };
}

export async function solverFigures(): Promise<Figure[]> {
  const totals = [true, false].flatMap((duplicates) =>
    COLOURS.map((colours, at) => totalFigure({ colours, duplicates }, at)),
  );
  return [...totals, ...(await hintFigures()), await reviewFigure()];
}
