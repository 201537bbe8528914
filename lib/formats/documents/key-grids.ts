import { keyEntries } from "@/lib/formats/text/key-entries";
import { asks, indexOfLetter, isKeyHeading } from "@/lib/formats/text/labels";
import { ANSWER, POINTS } from "@/lib/formats/text/words";
import { numberIn, plainLine, rowsIn } from "./grids";
import { asideOf } from "./paragraphs";
import type { DocumentLine, Grid } from "./paragraphs";

/** A number's cell, and how far from it its answer stands. */
interface Pair {
  row: number;
  column: number;
  down: number;
  across: number;
}

interface Setting {
  isUnderKeyHeading: boolean;
  followsQuestions: boolean;
}

const ANSWER_HEADING = new RegExp(
  `^(?:(?:expected |model |suggested )?${ANSWER}s?|marking points?|mark scheme):?$`,
  "iu",
);
const MARKS_HEADING = new RegExp(`^(?:${POINTS}|mks?)$`, "iu");
const GUIDANCE_HEADING = /^(?:(?:additional )?guidance|extra information)$/i;
const VERDICT_HEADING = /^(?:accept|allow|reject|do not accept)$/i;
/** "1(a)", "1 b" or "(b)". */
const PART = /^(?:Q? ?(\d{1,5})[. ]{0,2})?\(?([a-h])[.)]?$/;
/** A key may have a third column and a heading. With fewer answers than this to a cell, it is no key. */
const CELLS_TO_AN_ANSWER = 3.5;

const isLetter = (text: string): boolean => text.length === 1 && indexOfLetter(text) >= 0;

/** "3." or "3(a)", of a cell that names a question or a part of one. */
function labelIn(cell = ""): string | undefined {
  const [, number = "", letter] = PART.exec(cell) ?? [];
  if (letter) return `${number}(${letter})`;
  return numberIn(cell) && `${numberIn(cell)}.`;
}

/** "1 for the method" is labelled as a note, so that it is not taken for the entry of question 1. */
function guidanceIn(cell: string): string[] {
  const lines = cell.split("\n").filter(Boolean);
  const isLikeEntry = (line: string): boolean => keyEntries(plainLine(line)).length > 0;
  const notes = lines.filter(isLikeEntry).map((line) => `Note: ${line}`);
  return [...lines.filter((line) => !isLikeEntry(line)), ...notes];
}

/** The lines of an answer key with each answer below or beside its number, if the table is one. */
export function keyLines(grid: Grid, setting: Setting): DocumentLine[] | undefined {
  const rows = rowsIn(grid).map((row) => row.cells);
  const { isUnderKeyHeading, followsQuestions } = setting;
  const [first = []] = rows;
  const title = first.filter(Boolean).length === 1 ? first.find(isKeyHeading) : undefined;
  const isKnown = isUnderKeyHeading || (!!title && followsQuestions);
  const headed = followsQuestions ? pairsUnderHeading(rows, isKnown) : [];
  const pairs = headed.length > 0 ? headed : pairsSideBySide(rows, isKnown, title ? 1 : 0);
  if (pairs.length === 0) return undefined;

  const spare = rows.map((cells) => [...cells]);
  const take = (row: number, column: number): string => spare[row]?.splice(column, 1, "")[0] ?? "";
  const titles = headed.length > 0 ? (rows[(headed[0]?.row ?? 0) - 1] ?? []) : [];
  const isOneList = headed.every(({ column }) => column === 0);
  const beside = (row: number, heading: RegExp): [string, string][] =>
    titles.flatMap((name, column): [string, string][] =>
      isOneList && heading.test(name) && rows[row]?.[column] ? [[name, take(row, column)]] : [],
    );
  const entries = pairs.flatMap(({ row, column, down, across }) => {
    const hasPartCell = across > 1 && PART.test(rows[row]?.[column + 1] ?? "");
    const label = [take(row, column), hasPartCell ? take(row, column + 1) : ""].map(labelIn);
    const [answer = "", ...more] = take(row + down, column + across).split("\n");
    const marks = beside(row, MARKS_HEADING).map(
      ([, count]) => `[${count.replace(/\D+$|^\D+/g, "")}]`,
    );
    return [
      [...label, answer, ...marks.filter((each) => /^\[\d+\]$/.test(each))]
        .filter(Boolean)
        .join(" "),
      ...more,
      ...beside(row, VERDICT_HEADING).map(
        ([name, cell]) => `${name} ${cell.replaceAll("\n", "; ")}`,
      ),
      ...beside(row, GUIDANCE_HEADING).flatMap(([, cell]) => guidanceIn(cell)),
    ];
  });
  const names = (cell: string): boolean =>
    cell === title || (headed.length > 0 && ANSWER_HEADING.test(cell));
  const row = isUnderKeyHeading ? -1 : spare.findIndex((cells) => cells.some(names));
  const heading = row < 0 ? [] : [plainLine(take(row, spare[row]?.findIndex(names) ?? 0))];
  // Letters that are left over may be the key to another version.
  const doubt = spare.flat().filter(isLetter).length >= pairs.length ? "twoReadings" : undefined;
  const asides = spare.map((cells) => asideOf(cells.filter(Boolean).join(" | ")));
  const top = pairs[0]?.row ?? 0;
  return [
    ...heading.map((line) => ({ ...line, afterGap: true })),
    ...asides.slice(0, top).flat(),
    ...entries.map((entry): DocumentLine => ({ ...plainLine(entry), doubt })),
    ...asides.slice(top).flat(),
  ];
}

/** Numbers down the first column, and a column headed "Answer". */
function pairsUnderHeading(rows: string[][], isKnown: boolean): Pair[] {
  const top = rows
    .slice(0, 2)
    .findIndex((cells) => cells.slice(1).some((cell) => ANSWER_HEADING.test(cell)));
  const columns = rows[top]?.flatMap((cell, at) => (ANSWER_HEADING.test(cell) ? at : [])) ?? [];
  const [across = 0] = columns;
  // A column between the two would hold the questions, and then the table may be a quiz of its own.
  if (across === 0 || (across > 1 && !isKnown)) return [];
  const pairs = columns.flatMap((column) =>
    rows.flatMap((cells, row) =>
      row > top &&
      cells
        .slice(column - across, column)
        .slice(0, 2)
        .some(labelIn) &&
      cells[column]
        ? { row, column: column - across, down: 0, across }
        : [],
    ),
  );
  const isFromOne = /^1\D/.test(labelIn(rows[top + 1]?.[0]) ?? "");
  const asksSomething = rows.some((cells) => cells.slice(across).some(asks));
  return (isKnown || (isFromOne && !asksSomething)) && pairs.length > (rows.length - top - 1) / 2
    ? pairs
    : [];
}

function pairsSideBySide(rows: string[][], takesWords: boolean, top: number): Pair[] {
  const pairsAt = (down: number, across: number): Pair[] =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => {
        const answer = rows[row + down]?.[column + across] ?? "";
        const isInStep = down ? (row - top) % 2 === 0 : column % 2 === 0;
        const fits = isLetter(answer) || (takesWords && isInStep && answer && !asks(answer));
        const isNamed = numberIn(cell) ?? (takesWords && !down && PART.exec(cell)?.[1]);
        return isNamed && fits ? { row, column, down, across } : [];
      }),
    );
  const [beside, below] = [pairsAt(0, 1), pairsAt(1, 0)];
  // Where the answers are numbers too, either way gives pairs, but only one counts from 1 to the last.
  const countsUp = (pairs: Pair[]): boolean =>
    pairs.length > 1 &&
    pairs
      .map(({ row, column }) => Number(numberIn(rows[row]?.[column])))
      .sort((one, other) => one - other)
      .every((number, at, all) => number === (all[0] ?? 0) + at);
  const isBelow =
    countsUp(below) === countsUp(beside) ? below.length > beside.length : countsUp(below);
  const pairs = isBelow ? below : beside;
  return pairs.length > rows.flat().filter(Boolean).length / CELLS_TO_AN_ANSWER ? pairs : [];
}
