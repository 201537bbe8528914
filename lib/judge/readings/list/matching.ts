import type { Context } from "@/lib/judge/readings/reader";
import type { RuleName } from "@/lib/judge/verdict";
import { foldText } from "@/lib/quiz/text";

interface Piece {
  text: string;
  start: number;
  end: number;
}

const PIECE = /(?:(?!->|:\D)[^\s,;<>→←+&=])+/g;
/** No item runs across one of these. A bare comma may be inside a number. */
const BREAK = /, |[;<>→&=+]/;
const JOINER = /^(and|then|og|så|[-–/|]|\.)$/i;
const MOST_TRIES = 300;
/** For each item: its number, an article and an "and". */
const SPARE_PIECES = 3;

/** An item may be written another way, but no part of it may be left out: organ, organ system. */
const WHOLE_MATCHES: readonly string[] = [
  "exact",
  "punctuation",
  "article",
  "number",
  "unit",
  "abbreviation",
  "plural",
  "variant",
  "wordForm",
  "spelling",
  "formula",
  "equivalent",
] satisfies RuleName[];

function piecesIn(text: string): Piece[] {
  return [...text.matchAll(PIECE)].map(({ 0: piece, index }) => ({
    text: piece,
    start: index,
    end: index + piece.length,
  }));
}

/**
 * The places in `items` of what was typed, in the order that it was typed. Players often leave out
 * the commas, so each item is sought among the next few words. Undefined if any word is no item's.
 */
export function placesOfTyped(
  items: string[],
  typed: string,
  context: Context,
): number[] | undefined {
  const pieces = piecesIn(typed);
  const sought = items
    .map((item, place) => ({ item, place, folded: foldText(item), length: piecesIn(item).length }))
    .sort((one, other) => other.length - one.length);
  const isNumbered = !items.some((item) => /^\d/.test(item));
  let tries = MOST_TRIES;

  function fits(item: (typeof sought)[number], run: string): boolean {
    const folded = foldText(run);
    const isTooLong = run.length > 4 * item.item.length + 20;
    if (isTooLong || sought.some((other) => other.folded === folded) || --tries < 0) return false;
    const alone = {
      question: "",
      answer: item.item,
      keywords: [],
      wrong: [],
      markAs: undefined,
      form: undefined,
    };
    return WHOLE_MATCHES.includes(context.judge(alone, run).rule);
  }

  function from(at: number, found: number[]): number[] | undefined {
    const piece = pieces[at];
    if (!piece) return found;
    const numbering =
      new RegExp(`^\\(?${found.length + 1}(?:[.):-]|$)`).exec(piece.text)?.[0] ?? "";
    const start = piece.start + (isNumbered ? numbering.length : 0);
    for (const isCheap of [true, false]) {
      for (const item of sought.filter(({ place }) => !found.includes(place))) {
        for (const length of [item.length, item.length + 1, item.length - 1, item.length + 2]) {
          const run =
            length > 0 && pieces[at + length - 1]
              ? typed.slice(start, pieces[at + length - 1]?.end).trim()
              : "";
          const isSame =
            foldText(run) === item.folded &&
            (run === item.item || !/\p{Ll}\p{Lu}|\d|^.{1,2}$/u.test(item.item));
          if (run === "" || BREAK.test(run) || !(isCheap ? isSame : fits(item, run))) continue;
          const rest = --tries < 0 ? undefined : from(at + length, [...found, item.place]);
          if (rest) return rest;
        }
      }
    }
    return JOINER.test(piece.text) || start === piece.end ? from(at + 1, found) : undefined;
  }
  const mostPieces = sought.reduce((sum, { length }) => sum + length + SPARE_PIECES, 0);
  return pieces.length > 0 && pieces.length <= mostPieces ? from(0, []) : undefined;
}
