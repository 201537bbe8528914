import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { foldText } from "@/lib/quiz/text";
import { columnsOf, isNumbering } from "./contents";
import type { Column } from "./contents";
import { endsAsQuestion, findHeader, rolesOfHeadings } from "./headings";

export function widthOf(rows: Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
}

/** Puts blocks of columns that stand side by side below each other, as one table. */
export function withBlocksBelow(rows: Row[]): { rows: Row[]; blocks: number } {
  const header = findHeader(rows);
  const starts = header ? startsByHeadings(header.cells) : startsByContents(rows);
  if (starts.length < 2) return { rows, blocks: 1 };
  const below = starts.flatMap((start, block) =>
    rows.flatMap((row) => {
      const [from, to] = row === header ? starts : [start, starts[block + 1]];
      const cells = row.cells.slice(from, to);
      return cells.some(Boolean) ? { ...row, cells } : [];
    }),
  );
  // What stands left of the first block is kept in view, as a row that is no question.
  const margin = rows.flatMap((row) => {
    const text = row.cells.slice(0, starts[0]).filter(Boolean).join(" ");
    return text ? { number: row.number, cells: [text] } : [];
  });
  return { rows: below.concat(margin), blocks: starts.length };
}

/** The headings must repeat, since "Question (French)" beside "Question" is only a translation. */
function startsByHeadings(headings: string[]): number[] {
  const names = headings.map((heading) => foldText(heading.replace(/\d+/g, "")).trim());
  const roles = rolesOfHeadings(headings);
  const text = roles.indexOf("text");
  const texts = names.flatMap((name, at) => (name === names[text] ? at : []));
  const [, second = 0] = texts;
  let lead = 0;
  const mayLead = (back: number): boolean =>
    back <= text && second - back > text + 1 && names[text - back] === names[second - back];
  while (mayLead(lead + 1)) lead += 1;
  const starts = texts.map((at) => at - lead);
  const answersOf = (start: number, block: number): string =>
    names
      .flatMap((name, at) => {
        const isInside = at >= start && at < (starts[block + 1] ?? names.length);
        return isInside && /answer|option/.test(roles[at] ?? "") ? `${at - start}${name}` : [];
      })
      .join();
  const [first, ...others] = starts.map(answersOf);
  return first && others.every((other) => other === first) ? starts : [];
}

function startsByContents(rows: Row[]): number[] {
  const columns = columnsOf(rows, widthOf(rows));
  const filled = columns.filter((column) => column.filled.length > 0);
  const asking = filled.filter((column) => shareOf(column.filled, endsAsQuestion) > 0.6);
  const [first] = asking;
  if (!first) return startsOfPairs(filled);
  const lead = first.index - (filled[0]?.index ?? 0);
  const starts = asking.map(({ index }) => index - lead);
  const shapes = starts.map((start, block) =>
    filled
      .filter(({ index }) => index >= start && index < (starts[block + 1] ?? columns.length))
      .map(({ index }) => index - start),
  );
  const isAlike = (shape: number[]): boolean =>
    shape.length > lead + 1 && shape.join() === shapes[0]?.join();
  return shapes.every(isAlike) ? starts : [];
}

/** A word list is often set out as pairs of columns, with an empty one between the pairs. */
function startsOfPairs(filled: Column[]): number[] {
  const left = filled[0]?.index ?? 0;
  const isInPair = (column: Column, place: number): boolean =>
    column.index === left + place + Math.floor(place / 2) &&
    !isNumbering(column) &&
    column.filled.length > 1 &&
    new Set(column.filled).size > 0.8 * column.filled.length;
  if (filled.length % 2 === 1 || !filled.every(isInPair)) return [];
  return filled.filter((_, place) => place % 2 === 0).map(({ index }) => index);
}
