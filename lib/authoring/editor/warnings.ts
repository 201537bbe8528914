import { partsIn } from "@/lib/quiz/part";
import { repeatKey, sameQuestionKey } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { rulesOf } from "@/lib/quiz/types/types";
import { holdsWords } from "@/lib/quiz/whole-words";

type WarningCode =
  "strayQuestion" | "givenAway" | "wrongIsAnswer" | "wrongIsKeyword" | "undescribed" | "unplaced";

/** Probably a mistake, but the author decides: a warning never stops a save. */
export interface Warning {
  code: WarningCode;
  /** The first keyword or wrong answer at fault, as it was written. Empty for a picture, and a number for a spot. */
  entry: string;
}

const OR = /,? (?:or|eller) /;
const CLAUSE_END = /[.?!:;] | [-–—] /;
/** How many words an alternative may have beside the answer: "in the Nile". */
const SPARE_WORDS = 2;
const LONGEST_LISTED = 4;

/** Whether these words stand as one of the question's alternatives: "Earth, Mars or Venus?" */
function isOffered(words: string, question: string): boolean {
  const reach = words.split(" ").length + SPARE_WORDS;
  const isAmong = (near: string[]): boolean => holdsWords(near.join(" "), words);
  return question.split(CLAUSE_END).some((clause) => {
    const sides = clause.split(OR);
    return sides.slice(1).some((after, index) => {
      const items = (sides[index] ?? "").split(", ").map((item) => item.split(" "));
      // The list begins at the end of the last stretch that is too long to be an item.
      const start = items.findLastIndex((item) => item.length > LONGEST_LISTED);
      return (
        isAmong(after.split(" ").slice(0, reach)) ||
        items.slice(Math.max(0, start)).some((item) => isAmong(item.slice(-reach)))
      );
    });
  });
}

function aboutEntries(question: QuestionContent): Warning[] {
  const { keywords, wrong, showChoices } = question;
  if (keywords.length + wrong.length === 0) return [];
  const text = foldText(question.text);
  const answer = foldText(question.answer);
  const folded = new Set(keywords.map(foldText));

  const isStray = (keyword: string): boolean =>
    /[?？؟]$/.test(keyword) && !answer.includes(keyword);
  // A keyword in the question gives nothing away with choices, which keywords never mark.
  const isGiven = (keyword: string): boolean =>
    !showChoices &&
    holdsWords(text, keyword) &&
    !isOffered(keyword, text) &&
    !isOffered(answer, text);
  const checks: [WarningCode, string[], (entry: string) => boolean][] = [
    ["strayQuestion", keywords, isStray],
    ["givenAway", keywords, isGiven],
    ["wrongIsAnswer", wrong, (entry) => entry === answer],
    ["wrongIsKeyword", wrong, (entry) => entry !== answer && folded.has(entry)],
  ];
  return checks.flatMap(([code, entries, isAtFault]) => {
    const entry = entries.find((one) => isAtFault(foldText(one)));
    return entry === undefined ? [] : [{ code, entry }];
  });
}

/** At most one of each kind. */
export function warningsAbout(question: QuestionContent): Warning[] {
  const parts = partsIn(question);
  const ofParts = parts.map((part) => ({ ...question, keywords: [], wrong: [], ...part }));
  const warnings = [question, ...ofParts]
    .flatMap(aboutEntries)
    .filter(({ code }, at, all) => all.findIndex((one) => one.code === code) === at);
  const unplaced = parts.some(({ spot }) => spot) ? parts.findIndex(({ spot }) => !spot) + 1 : 0;
  if (unplaced > 0) warnings.push({ code: "unplaced", entry: String(unplaced) });
  if (question.picture?.alt.trim() === "") warnings.push({ code: "undescribed", entry: "" });
  return warnings;
}

/** Equal for a question and a repeat of it. "Put these in order" is none if its items differ. */
export function askingKey(question: QuestionContent): string {
  const isInParts = rulesOf(question).input === "picked" || (question.parts && question.picture);
  return isInParts ? sameQuestionKey(question) : repeatKey(question.text);
}
