import { foldText, tidyLine } from "@/lib/quiz/text";
import { accept, isAccepted } from "./judgements";
import type { Rule } from "./rule";

const GAP = /_{2,}|□|\?(?= ?\/)|(?<=\/ ?)\?/;
/** The word to inflect, beside its gap: "I ___ (eat) my lunch." */
const HINT = /(?<=_)_ ?\([\p{L} ]+\)|\([\p{L} ]+\) ?_(?=_)/u;
const PIECE = /[\p{L}\p{M}'’]+|\d+(?:[.,]\d+)*|\S/gu;
const MOST_PIECES = 24;

/** How many pieces at the start of `typed` are also at the end of `given`. */
function overlapOf(given: string[], typed: string[]): number {
  let count = Math.min(given.length, typed.length - 1);
  while (count > 0 && given.slice(-count).join(" ") !== typed.slice(0, count).join(" ")) count--;
  return Math.max(0, count);
}

/** Accepts the answer with the question's own text round its gap: "0.3 > 0.25" for "0.3 __ 0.25". */
export const filledGap: Rule = ({ scheme: { context }, text }) => {
  const [before = "", after, ...more] = context.question.replace(HINT, "_").split(GAP, 3);
  if (after === undefined || more.length > 0) return undefined;
  const piecesOf = (written: string): string[] => foldText(written).match(PIECE) ?? [];
  const line = tidyLine(text).replace(/\.$/, "");
  const found = [...line.matchAll(PIECE)];
  if (found.length > MOST_PIECES) return undefined;
  const typed = found.map(([piece]) => foldText(piece));
  const first = overlapOf(piecesOf(before), typed);
  const last = overlapOf(piecesOf(after).reverse(), typed.slice(first).reverse());
  if (first + last === 0) return undefined;
  const filling = line.slice(found[first]?.index, found[found.length - last]?.index);
  return isAccepted(context.judge({}, filling)) ? accept("givenWord") : undefined;
};
