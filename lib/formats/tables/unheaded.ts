import { bestOf } from "@/lib/formats/counting";
import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import {
  countsUp,
  holdsKeywords,
  holdsLabels,
  holdsLinks,
  holdsLists,
  holdsNotes,
  holdsTags,
  holdStars,
  holdsZeros,
  keyFit,
} from "./contents";
import type { Column, KeyFit } from "./contents";

const MOST_OPTIONS = LIMITS.wrongAnswers + 1;
/** The key is looked for no further than this from the question. */
export const COLUMNS_SEARCHED = MOST_OPTIONS + 4;

/** Some columns and the role that they get. */
export type Cast = [ColumnRole, Column[]][];

export function isAside(column: Column, beside: Column[]): boolean {
  return (
    holdsLinks(column) ||
    holdsLabels(column, beside) ||
    holdsTags(column, beside) ||
    holdsZeros(column)
  );
}

/** The option columns that `key` chooses among, if it is a key. */
export function optionsFor(
  key: Column,
  columns: Column[],
): (KeyFit & { options: Column[] }) | undefined {
  const earlier = columns.filter((column) => column.index < key.index);
  const later = columns.filter((column) => column.index > key.index);
  const [found] = [earlier, later].flatMap((side) => {
    const likely = side.filter((column) => !isAside(column, side));
    const last = likely.at(-1);
    const endsInNotes = last && likely.length > 2 && holdsNotes(last, likely.slice(0, -1));
    const tries = [endsInNotes ? likely.slice(0, -1) : likely, side].flatMap((options) => {
      const fit = options.length <= MOST_OPTIONS && keyFit(key, options);
      return fit ? { options, ...fit } : [];
    });
    return bestOf(tries, ({ share }) => share) ?? [];
  });
  return found;
}

/** The roles of the columns round the question, when no heading tells of an answer. */
export function castUnheaded(after: Column[], before: Column[], open: Column[]): Cast {
  const rest = after.length > 0 ? after : before.filter((column) => open.includes(column));
  const notesAmong = (others: Column[], answers: Column[]): Column[] =>
    others.filter((each) => !holdsLinks(each) && holdsNotes(each, answers)).slice(0, 1);

  const keyed = [...rest, ...before].slice(0, COLUMNS_SEARCHED).flatMap((key, place) => {
    if (countsUp(key, before.includes(key))) return [];
    const fit = optionsFor(key, rest.filter((column) => column !== key).slice(0, COLUMNS_SEARCHED));
    // A column that only repeats one of the options after it is not the key.
    const isInside = place > 0 && place < rest.length && (fit?.options[0]?.index ?? 0) > key.index;
    return fit && !isInside ? { key, ...fit } : [];
  });
  // A difficulty level can pass for an option's number, so keys of letters or text are preferred.
  const found = bestOf(keyed, ({ style }) => Number(style === "letter" || style === "text"));
  if (found) {
    const { key, options } = found;
    const others = rest.filter((column) => column !== key && !options.includes(column));
    return [
      ["option", options],
      ["answer", [key]],
      ["note", notesAmong(others, options)],
    ];
  }

  const [first, ...more] = rest.filter((column) => !isAside(column, rest));
  if (!first) return [["answer", rest.slice(0, 1)]];
  // A first column with few values may still be the answer, such as a continent or a number.
  if (first !== rest[0] && (more.length === 0 || holdsNotes(first, rest.slice(0, 1)))) {
    return [
      ["answer", rest.slice(0, 1)],
      ["note", notesAmong([first], rest.slice(0, 1))],
    ];
  }
  const notes = notesAmong(more.filter((column) => !holdsLists(column)).slice(-1), [
    first,
    ...more.slice(0, -1),
  ]);
  const others = more.filter((column) => !notes.includes(column));
  if (holdStars([first, ...others]))
    return [
      ["option", [first, ...others]],
      ["note", notes],
    ];
  const [second] = others;
  const hasKeywords = second && others.length > 1 && holdsKeywords(second, first);
  return [
    ["answer", [first]],
    ["wrong", others],
    ["keywords", hasKeywords ? [second] : []],
    ["note", notes],
  ];
}
