import { truthsOffered } from "./beside";
import { holdsQuestionMark } from "./labels";
import type { Qualified } from "./scheme-clauses";
import { ANSWER, TRUTHS } from "./words";

const CORRECTION = new RegExp(`^${ANSWER}: ?`, "iu");
const INITIALS = /(?<![\p{L}\d/])(\p{Lu}) ?(?:\/| o | ou ) ?(\p{Lu})(?![\p{L}\d/])/u;

/** A statement that is true or false has the other as its wrong answer, and any correction as its note. */
export function truthIn(
  key: string,
  question: string,
): (Qualified & { showChoices?: boolean }) | undefined {
  const [, word = "", rest = ""] =
    /^(\p{L}+)(?:[.!]{0,3}$|(?:[.,;:!]| [-–—]|(?= \())\s(.+)$)/su.exec(key) ?? [];
  const isLetter = word.length === 1 && /\p{Lu}/u.test(word);
  if (isLetter && rest.length > 0 && key.charAt(1) === ".") return undefined;
  const names = (each: string): boolean =>
    isLetter ? each[0] === word : each.toLowerCase() === word.toLowerCase();
  const pair = (isLetter ? pairsForLetter(question) : TRUTHS).find((each) => each.some(names));
  const answer = pair?.find(names);
  if (!pair || !answer) return undefined;
  const note = rest.replace(/^\((.*)\)\.?$/s, "$1").replace(CORRECTION, "");
  const wrong = pair.filter((each) => each !== answer);
  return { answer, keywords: [], wrong, note, ...(answer.length === 1 && { showChoices: true }) };
}

/** "(V/F)" does not say which language it is in, so its letters are the choices. */
function pairsForLetter(question: string): string[][] {
  const offered = truthsOffered(question);
  if (offered) return [offered];
  const [, yes = "", no = ""] = INITIALS.exec(question) ?? [];
  const areTruths = TRUTHS.slice(1).some(([one, other]) => one[0] === yes && other[0] === no);
  if (areTruths) return [[yes, no]];
  return !holdsQuestionMark(question) || /true|T\/F/i.test(question) ? TRUTHS.slice(0, 1) : [];
}
