import { pageOf } from "./paging";
import type { Paged } from "./paging";
import type { Place, ReadQuizzes, SourceLine, SourceSpan } from "./reading";
import { isUnused } from "./text/source";

const UNUSED_PAGE_SIZE = 50;
/** These keep a preview small, whatever the file holds. */
const MOST = { above: 3, first: 24, last: 6, characters: 1000, spans: 60 };
const ELLIPSIS: SourceSpan = { text: " … ", role: "label" };

/** A line of the source as the preview shows it. One without a key cannot be given a role. */
export interface ShownLine extends Partial<Pick<SourceLine, "number" | "key" | "toldBy">> {
  spans: SourceSpan[];
  /** It does not follow the line shown before it, as with an entry of an answer key. */
  isApart?: boolean;
}

function clipped(spans: SourceSpan[]): SourceSpan[] {
  const shown: SourceSpan[] = [];
  let room = MOST.characters;
  for (const { text, role } of spans) {
    if (shown.length === MOST.spans) return [...shown, ELLIPSIS];
    shown.push({ text: text.slice(0, room), role });
    room -= text.length;
    if (room < 0) return [...shown, ELLIPSIS];
  }
  return shown;
}

function shownOf({ number, key, toldBy, isFixed }: SourceLine, spans: SourceSpan[]): ShownLine {
  return { number, key: isFixed ? undefined : key, toldBy, spans: clipped(spans) };
}

/** The spans that are wanted, each with the label before it. */
function excerptOf(spans: SourceSpan[], isWanted: (span: SourceSpan) => boolean): SourceSpan[] {
  const excerpt: SourceSpan[] = [];
  spans.forEach((span, at) => {
    const own = span.role === "label" ? spans[at + 1] : span;
    if (own && isWanted(own)) excerpt.push(span);
    else if (excerpt.at(-1) !== ELLIPSIS) excerpt.push(ELLIPSIS);
  });
  return excerpt;
}

/** Of a line that serves several questions, such as "1. B  2. C", each is shown its own entry. */
function spansFor(line: SourceLine, item: number): SourceSpan[] {
  if (!line.spans.some(({ place }) => place)) return line.spans;
  return excerptOf(line.spans, ({ place = line.place }) => place?.number === item);
}

/** Finds the lines that an item came from, with the headings and unused lines just above it. */
export function lineFinder(source: SourceLine[]): (place: Place) => ShownLine[] {
  const indexes = new Map<number, number[]>();
  source.forEach((line, at) => {
    for (const { place } of [line, ...line.spans]) {
      // Each table of a document counts its own rows, and has its own view.
      if (!place || place.unit === "row") continue;
      const own = indexes.get(place.number) ?? [];
      if (own.at(-1) !== at) own.push(at);
      indexes.set(place.number, own);
    }
  });
  const isLoose = (at: number): boolean => source[at] !== undefined && !source[at].place;
  const looseRun = (from: number, step: number): number[] => {
    const run: number[] = [];
    for (let at = from; isLoose(at) && run.length < MOST.above; at += step) run.push(at);
    return run;
  };
  return ({ unit, number }) => {
    const own = unit === "row" ? [] : (indexes.get(number) ?? []);
    const [first] = own;
    if (first === undefined) return [];
    // What is left over directly under a question is more likely its own than the next one's.
    const isLeftOver = (at: number): boolean =>
      isLoose(at) && !source[at]?.afterGap && source[at]?.spans[0]?.role === "unused";
    const leftOverUnder = (at: number): number[] => {
      const run = source[at]?.place ? looseRun(at + 1, 1) : [];
      const end = run.findIndex((each) => !isLeftOver(each));
      return end < 0 ? run : run.slice(0, end);
    };
    const above = looseRun(first - 1, -1).toReversed();
    const taken = leftOverUnder((above[0] ?? first) - 1);
    const all = [
      ...above.filter((at) => !taken.includes(at)),
      ...own.flatMap((at) => [at, ...leftOverUnder(at)]),
    ];
    const kept = all.filter((_, at) => at < MOST.first || at >= all.length - MOST.last);
    return kept.flatMap((at, position) => {
      const line = source[at];
      if (!line) return [];
      const isApart = position > 0 && kept[position - 1] !== at - 1;
      return { ...shownOf(line, spansFor(line, number)), ...(isApart && { isApart }) };
    });
  };
}

/** The lines of which some part went into no question. */
export function unusedIn({ source, passedOver }: ReadQuizzes, wanted?: number): Paged<ShownLine> {
  if (!source) {
    const texts = pageOf(passedOver?.lines ?? [], UNUSED_PAGE_SIZE, wanted);
    const rows = texts.rows.map((text) => ({ spans: clipped([{ text, role: "unused" }]) }));
    return { ...texts, rows };
  }
  const lines = pageOf(source.filter(isUnused), UNUSED_PAGE_SIZE, wanted);
  const rows = lines.rows.map((line) => {
    const isLong = clipped(line.spans).at(-1) === ELLIPSIS;
    const isLeft = ({ role }: SourceSpan): boolean => role === "unused" || role === "heading";
    return shownOf(line, isLong ? excerptOf(line.spans, isLeft) : line.spans);
  });
  return { ...lines, rows };
}

/** How many lines each telling decided, by its key. */
export function reachIn(source: SourceLine[]): Record<string, number | undefined> {
  const reach = new Map<string, number>();
  for (const { toldBy } of source) if (toldBy) reach.set(toldBy, (reach.get(toldBy) ?? 0) + 1);
  return Object.fromEntries(reach);
}
