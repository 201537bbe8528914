import { fieldOf, isKeyHeading, questionLabel } from "@/lib/formats/text/labels";
import { withoutMarks } from "@/lib/formats/text/marks";
import { firstIndexIn } from "@/lib/formats/text/options";
import type { Box, Page } from "./page";
import { rowsOf, textOfRow } from "./rows";
import type { Row } from "./rows";

/** Shares of a page's height: where a running header may stand, and where nothing else does. */
const [MARGIN, RIM] = [0.12, 0.045];
const PAGE_NUMBER =
  /(?:^|\t)[-–—\s]*(?:\p{L}{1,7}\.? )?(\d{1,3})(?: ?(?:\/|\p{L}{2,3}) ?\d{1,3})?[-–—\s]*$/u;

/** A number, a letter or a bullet that hangs before its text. */
export const HANGING = /^(?:\(?(?:\d{1,5}|\p{L})[.):]|[•◦▪☐□○*✓✔-])$/u;

/** Marks as they stand in the right margin: "[2]", "(3 marks)", "(2)" or "/2". */
export function isMarks(text: string): boolean {
  if (/^(?:\(\d{1,2}\)|\/ ?\d{1,2})$/.test(text)) return true;
  return text.length < 20 && !!text && !withoutMarks({ number: 0, text, marks: "" }).rest.text;
}

/** Whether a row begins with a question's number, an option's letter or a word such as "Answer:". */
export function isLabelled(text: string): boolean {
  return !!questionLabel(text) || firstIndexIn(text) >= 0 || !!fieldOf(text);
}

/** The rows at a page's head and foot that stand apart from the rest. */
function outerRows({ pieces, height }: Page): Row[] {
  const rows = rowsOf(pieces);
  const outer = (from: Row[]): Row[] => {
    const end = from.slice(0, 3).findIndex((row, at) => {
      const { baseline = Infinity } = from[at + 1] ?? {};
      return Math.abs(baseline - row.baseline) > 1.8 * row.size;
    });
    return from.slice(0, end + 1);
  };
  return [
    ...outer(rows).filter(({ baseline }) => baseline < MARGIN * height),
    ...outer(rows.toReversed()).filter(({ baseline }) => baseline > (1 - MARGIN) * height),
  ];
}

/** Tells which of the things on each page stand on most pages. */
function recurring<Thing>(
  pages: Thing[][],
  nameOf: (thing: Thing) => string,
): (thing: Thing) => boolean {
  const counts = new Map<string, number>();
  for (const things of pages) {
    for (const name of new Set(things.map(nameOf))) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return (thing) => (counts.get(nameOf(thing)) ?? 0) >= Math.max(2, pages.length / 3);
}

/** Parts the pages from their running headers, page numbers, logos and backgrounds. */
export function withoutFurniture(pages: Page[]): { bodies: Page[]; furniture: string[] } {
  const outer = pages.map(outerRows);
  const runs = recurring(
    outer,
    (row) => Math.round(row.baseline) + textOfRow(row).replace(/\d+/g, "0"),
  );
  const isLogo = recurring(
    pages.map(({ pictures }) => pictures),
    (box) => Object.values(box).map(Math.round).join(),
  );
  const furniture = new Set<string>();
  const bodies = pages.map((page, index) => {
    const { height } = page;
    const rows = (outer[index] ?? []).filter((row) => {
      const text = textOfRow(row);
      if (Number(PAGE_NUMBER.exec(text)?.[1]) === index + 1 && !isLabelled(text)) return true;
      if (isLabelled(text) || isKeyHeading(text) || /[?=_]$/.test(text)) return false;
      return runs(row) || Math.min(row.baseline, height - row.baseline) < RIM * height;
    });
    for (const row of rows) furniture.add(textOfRow(row));
    const taken = new Set(rows.flatMap(({ pieces }) => pieces));
    const pieces = page.pieces.filter((piece) => !taken.has(piece));
    const isDecoration = (box: Box): boolean =>
      box.bottom - box.top > 0.8 * height
        ? pieces.length > 0
        : isLogo(box) && (box.top < MARGIN * height || box.bottom > (1 - MARGIN / 2) * height);
    return { ...page, pieces, pictures: page.pictures.filter((box) => !isDecoration(box)) };
  });
  return { bodies, furniture: [...furniture] };
}
