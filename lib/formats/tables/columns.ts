import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { holdMarks, holdTypes } from "./chosen-type";
import {
  columnsOf,
  countsUp,
  holdsLists,
  holdStars,
  holdTicks,
  isNumbering,
  keyFit,
  questionColumn,
} from "./contents";
import type { Column } from "./contents";
import { endsAsQuestion, meaningOf, rolesOfHeadings } from "./headings";
import type { Meaning } from "./headings";
import { isYesOrNo } from "./options";
import { castUnheaded, COLUMNS_SEARCHED, isAside, optionsFor } from "./unheaded";
import type { Cast } from "./unheaded";

/** What each column holds: by its heading where that is known, and otherwise by its contents. */
export function guessRoles(header: Row | undefined, rows: Row[], width: number): ColumnRole[] {
  const headings = header?.cells ?? [];
  const named = rolesOfHeadings(headings);
  const columns = columnsOf(rows, width);
  const headed = (role: ColumnRole): Column[] =>
    columns.filter(({ index }) => named[index] === role);
  const unnamed = columns.filter(({ index, filled }) => !named[index] && filled.length > 0);
  const open = unnamed.filter(
    (column, place) => place > 0 || unnamed.length < 3 || !isNumbering(column),
  );
  const worded = headed("text").filter((column) => !isNumbering(column));
  const text = questionColumn(worded) ?? headed("text")[0] ?? questionColumn(open);

  const roles = columns.map(({ index }): ColumnRole => {
    const role = named[index];
    return !role || role === "text" || role === "answer" ? "ignore" : role;
  });
  // These headings also stand over topics and a game's scores, so the cells must agree.
  const give = (role: "type" | "marks", meaning: Meaning, holds: typeof holdMarks): void => {
    const column = columns.find(
      ({ index, filled }) => meaningOf(headings[index] ?? "") === meaning && holds(filled),
    );
    if (column) roles[column.index] = role;
  };
  give("type", "kind", holdTypes);
  give("marks", "marks", holdMarks);
  if (!text) return roles;
  roles[text.index] = "text";
  const after = open.filter((column) => column.index > text.index).slice(0, COLUMNS_SEARCHED);
  const before = unnamed.filter((column) => column.index < text.index).reverse();
  // Of two columns with one heading, the one before the question belongs to something else.
  const isOutdone = ({ index }: Column): boolean =>
    index < text.index && headings.includes(headings[index] ?? "", text.index);
  const answers = headed("answer").filter((column) => !isOutdone(column));
  const options = headed("option");
  const cast =
    castTicks([...answers, ...after], options, columns, text) ??
    castHeadedAnswers(answers, options, after, headings) ??
    castKey(options, [...after, ...before.filter((column) => !countsUp(column, true))]) ??
    castUnheaded(after, before, open);
  for (const [role, some] of cast) for (const { index } of some) roles[index] = role;
  return roles;
}

/** Finds tick columns: "Option 1, Correct 1, Option 2…", or all ticks after all options. */
function castTicks(
  candidates: Column[],
  options: Column[],
  columns: Column[],
  text: Column,
): Cast | undefined {
  const ticks = candidates.filter((column) => column.cells.every(isYesOrNo));
  if (!holdTicks(ticks)) return undefined;
  if (options.length === ticks.length) return [["answer", ticks]];
  const beside = ticks.flatMap((tick) => columns[tick.index - 1] ?? []);
  if (beside.some((column) => column === text || ticks.includes(column))) return undefined;
  return [
    ["option", beside],
    ["answer", ticks],
  ];
}

function castHeadedAnswers(
  answers: Column[],
  options: Column[],
  after: Column[],
  headings: string[],
): Cast | undefined {
  const [first, ...others] = answers;
  if (!first) return undefined;
  const headingOf = ({ index }: Column): string => headings[index] ?? "";
  const isNumbered = answers.every((column) => /\d/.test(headingOf(column)));
  if (isNumbered && options.length === 0)
    return [
      ["answer", [first]],
      ["keywords", others],
    ];
  const filled = answers.filter((column) => column.filled.length > 0);
  const right = filled.find((column) => meaningOf(headingOf(column)) === "right");
  const answer = right ?? filled[0] ?? first;
  if (options.length > 0) {
    const key = [answer, ...filled].find((column) => keyFit(column, options));
    return [["answer", [key ?? answer]]];
  }
  // The options may stand under "Answers", under headings that we do not know, or under none.
  const plain = answers.filter((column) => column !== answer);
  const [list] = plain;
  if (list && plain.length === 1 && holdsLists(list, true) && !holdsLists(answer, true)) {
    return [
      ["option", plain],
      ["answer", [answer]],
    ];
  }
  const offered = optionsFor(
    answer,
    [...plain, ...after].toSorted((a, b) => a.index - b.index),
  );
  // Numbered columns beside the right answer are the wrong ones, whatever they are called.
  const stemOf = (column: Column): string => /^(.{3,40}?) ?\d$/.exec(headingOf(column))?.[1] ?? "";
  const series = after.filter(
    (column) =>
      stemOf(column) && after.some((other) => other !== column && stemOf(other) === stemOf(column)),
  );
  return [
    ["wrong", right && !offered ? series : []],
    ["option", offered?.options ?? []],
    ["answer", [answer]],
  ];
}

/** Finds the key's column when the options have known headings but the key has none. */
function castKey(options: Column[], candidates: Column[]): Cast | undefined {
  if (options.length === 0) return undefined;
  if (holdStars(options)) return [];
  const key = candidates.find((column) => keyFit(column, options));
  const written = candidates.find((column) => !isAside(column, options) && !isNumbering(column));
  return [["answer", [key ?? written ?? []].flat()]];
}

/** Finds a header in unknown words: a row of one- or two-word cells above real questions. */
export function unknownHeader(rows: Row[], width: number): Row | undefined {
  const [first, ...others] = rows.filter((row) => row.cells.filter(Boolean).length > 1);
  const columns = columnsOf(others, width);
  const asked = questionColumn(columns);
  const isHeading = (cell: string): boolean =>
    !endsAsQuestion(cell) && cell.split(" ", 3).length < 3;
  if (!first || !asked || !first.cells.every(isHeading)) return undefined;
  const isWord = (column: Column): boolean =>
    /^[\p{L}\p{M}_ ]{2,30}$/u.test(first.cells[column.index] ?? "");
  const holdsKeys = ({ cells }: Column): boolean =>
    width > 3 && cells.length > 2 && cells.every((cell) => /^[a-h\d]$/i.test(cell));
  const showsAsHeader =
    shareOf(asked.cells, endsAsQuestion) >= 0.6 || columns.filter(holdsKeys).some(isWord);
  return showsAsHeader && isWord(asked) ? first : undefined;
}
