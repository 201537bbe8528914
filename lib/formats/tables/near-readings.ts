import { draftOf } from "@/lib/formats/mends";
import type { KeyStyle } from "@/lib/authoring/import/roles";
import type { Item, Row, TableChoices, TableReading } from "@/lib/formats/reading";
import { KEY_STYLES } from "@/lib/authoring/import/roles";
import type { ColumnRole } from "@/lib/quiz/columns";
import { optionsNamed } from "./options";
import { keyedOf, readRow } from "./row";
import type { Layout } from "./row";

/** Among this many rows, a single 0 may be a slip rather than a way of counting. */
const MANY_ROWS = 8;

/** The other ways of reading the key that explain as many rows, yet give other answers. */
export function rivalKeyStyles(rows: Row[], layout: Layout): KeyStyle[] {
  const { keyStyle, isTemplate } = layout;
  if (!keyStyle || isTemplate) return [];
  const keyed = rows.map((row) => keyedOf(row.cells, layout)).filter(({ key }) => key);
  const namedIn = (style: KeyStyle): string[] =>
    keyed.map((row) => optionsNamed(row, style).join());
  const own = namedIn(keyStyle);
  const slack = keyStyle === "fromZero" && keyed.length >= MANY_ROWS ? 1 : 0;
  const needed = own.filter(Boolean).length - slack;
  return KEY_STYLES.filter((style) => {
    const named = namedIn(style);
    const differs = named.some((options, row) => options && own[row] && options !== own[row]);
    return differs && named.filter(Boolean).length >= needed;
  });
}

/** What further columns may be: wrong choices, other right answers, a subject, or options before the answer. */
export function rivalRoles(
  { roles, headings }: Layout,
  further: number[],
  mayBeSubject = false,
): ColumnRole[][] {
  if (further.length === 0) return [];
  const cast = (role: ColumnRole): ColumnRole[] =>
    roles.map((own, at) => (further.includes(at) ? role : own));
  const rivals = [cast("wrong"), cast("keywords"), cast("ignore")];
  const answer = roles.indexOf("answer");
  if (mayBeSubject) {
    rivals.unshift(roles.with(answer, "ignore").with(Math.min(...further), "answer"));
  } else if (further.length > 1 && !headings[answer] && !roles.includes("keywords")) {
    rivals.push(
      cast("wrong")
        .with(answer, "wrong")
        .with(Math.max(...further), "answer"),
    );
  }
  return rivals.filter((rival) => rival.join() !== roles.join());
}

/** Each reading with the row that tells most of them apart. Empty if no row tells any apart. */
export function sampled(rows: Row[], layout: Layout, readings: TableChoices[]): TableReading[] {
  let best: TableReading[] = [];
  for (const row of readings.length > 1 ? rows : []) {
    const distinct = new Map<string, TableReading>();
    for (const choose of readings) {
      const item: Item = readRow(row, { ...layout, ...choose });
      const sample = draftOf(item);
      const shown = JSON.stringify([sample.answer, sample.keywords, sample.wrong]);
      if (sample.text && sample.answer && !distinct.has(shown))
        distinct.set(shown, { choose, sample });
    }
    const found = [...distinct.values()];
    if (found[0]?.choose === readings[0] && found.length > best.length) best = found;
    if (best.length === readings.length) break;
  }
  return best.length > 1 ? best : [];
}
