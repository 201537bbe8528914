import type { ReadQuiz, SourceLine, SourceSpan, TableChoices } from "@/lib/formats/reading";
import { readTable } from "@/lib/formats/tables/table";
import { questionLabel } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";
import { firstIndexIn } from "@/lib/formats/text/options";
import { choiceLetter } from "@/lib/quiz/choices";
import type { ColumnRole } from "@/lib/quiz/columns";
import { keyOf } from "@/lib/quiz/types/types";
import { fixedLine } from "./account";
import { joined, numberIn, picturesIn, plainLine, rowsIn, textIn } from "./grids";
import { asideOf, isEmpty } from "./paragraphs";
import type { DocumentLine, Grid } from "./paragraphs";

const SPAN_ROLES: Partial<Record<ColumnRole, SourceSpan["role"]>> = {
  text: "question",
  answer: "answer",
  keywords: "answer",
  option: "wrong",
  wrong: "wrong",
  note: "note",
  ignore: "unused",
};

/** A table with a question to a row, each with the picture in its row. */
export function quizIn(grid: Grid, choices?: TableChoices): ReadQuiz {
  const quiz = readTable(rowsIn(grid), choices);
  for (const item of quiz.items) {
    const [first, ...more] = picturesIn(grid[item.place.number - 1] ?? []);
    if (!first) continue;
    item.picture = first.picture;
    if ("question" in item && (more.length > 0 || !first.picture))
      item.doubt ??= first.picture ? "mediaLeftOut" : "pictureMissing";
  }
  return quiz;
}

export function answeredIn({ items }: ReadQuiz): number {
  return items.filter((item) => "question" in item && keyOf(item.question)).length;
}

/** Each row of such a table, with what its cells became. The rows are numbered on from `first`. */
export function rowSource(grid: Grid, { items, table }: ReadQuiz, first: number): SourceLine[] {
  const byRow = new Map(items.map((item) => [item.place.number, item]));
  return rowsIn(grid).map(({ number, cells }) => {
    const item = byRow.get(number);
    const roleOf = (cell: string, column: number): SourceSpan["role"] => {
      if (!item) return number === 1 && table?.hasHeader ? "label" : "unused";
      if ("question" in item && item.question.answer === cell) return "answer";
      const role = SPAN_ROLES[table?.columns[column]?.role ?? "ignore"] ?? "label";
      return role === "unused" && column === 0 && numberIn(cell) ? "label" : role;
    };
    const spans = cells.flatMap((text, column): SourceSpan[] =>
      text
        ? [
            { text: " | ", role: "label" },
            { text, role: roleOf(text, column) },
          ]
        : [],
    );
    return fixedLine(first + number - 1, spans.slice(1), item?.place);
  });
}

/** A table that holds no answers, as numbered questions and lettered options that a key can name. */
export function askedLines(grid: Grid, { items, table }: ReadQuiz): DocumentLine[] {
  const counts = new Map(items.map(({ place }, at) => [place.number - 1, at + 1]));
  const roles = table?.columns.map(({ role }) => role) ?? [];
  const labelled = (
    label: string,
    [first, ...rest]: Line[],
    hasOwn: (text: string) => boolean,
  ): Line[] =>
    first ? [hasOwn(first.text) ? first : joined(plainLine(label), " ", first), ...rest] : [];
  return grid.flatMap((whole, at) => {
    const count = counts.get(at);
    if (!count) return asideOf(whole.map(textIn).filter(Boolean).join(" | "));
    const row = whole.map((cell) => cell.filter((line) => !isEmpty(line)));
    const own = roles[0] === "text" ? undefined : numberIn(textIn(row[0] ?? []));
    const isOption = (column: number): boolean => roles[column] === "option";
    const isSpare = (column: number): boolean =>
      roles[column] !== "text" && !isOption(column) && !(own && column === 0);
    const asked = row.filter((_, column) => roles[column] === "text").flat();
    const spare = row.filter((_, column) => isSpare(column));
    const isListed = (cell: Line[]): boolean => firstIndexIn(textIn(cell)) >= 0;
    return [
      ...labelled(`${own ?? count}.`, asked, (text) => !own && !!questionLabel(text)),
      ...row
        .filter((_, column) => isOption(column))
        .flatMap((cell, place) =>
          labelled(`${choiceLetter(place)})`, cell, (text) => firstIndexIn(text) >= 0),
        ),
      ...spare.flatMap((cell) => (isListed(cell) ? cell : asideOf(textIn(cell)))),
    ];
  });
}
