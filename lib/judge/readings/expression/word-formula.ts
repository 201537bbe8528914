import type { Context } from "@/lib/judge/readings/reader";
import { FUNCTION, inSigns } from "./notation";

const WORDS = /\p{L}{3,}(?: \p{L}{2,})*/gu;
/** Letters that a formula in words is unlikely to have already. */
const STAND_INS = "αβγδζηικ";
const OF_FORMULA = /[*/^]| - /;

function inSignsWithTimes(text: string): string {
  return inSigns(text.toLowerCase().replace(/\bthe /g, "")).replace(/ x /g, " * ");
}

/**
 * Gives a function that puts a letter for each of the answer's words. A word may also be typed as
 * its first letters: d/t for "distance ÷ time". Undefined unless the answer is such a formula.
 */
export function withWordsAsLetters(
  answer: string,
  { says, isSettled }: Context,
): ((text: string) => string) | undefined {
  const isAsked = isSettled || says("rule") || /[=÷×−]/.test(answer);
  const written =
    isAsked && /\p{L}{4}/u.test(answer) && !says("code") ? inSignsWithTimes(answer) : "";
  if (!OF_FORMULA.test(written) || /[,→]|->/.test(written)) return undefined;
  const isFunction = (name: string): boolean => name.replace(FUNCTION, "").trim().length < 3;
  const names = [...new Set(written.match(WORDS))].filter((name) => !isFunction(name));
  // A run such as "abcd" is a product of letters, and not a word.
  const areWords = names.every(
    (name) => /[aeiouyæøå]/.test(name) && (name.length > 4 || !isSettled),
  );
  if (names.length < 2 || names.length > STAND_INS.length || !areWords) return undefined;
  const letterFor = (typed: string): string => {
    const fitting = names.filter((name) => name.startsWith(typed));
    const place = names.indexOf(
      names.includes(typed) ? typed : fitting.length === 1 ? (fitting[0] ?? "") : "",
    );
    return place < 0 ? typed : STAND_INS.charAt(place);
  };
  return (text) =>
    inSignsWithTimes(text).replace(new RegExp(`${WORDS.source}|[a-z]`, "gu"), letterFor);
}
