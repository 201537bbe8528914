import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { JOINING_WORDS } from "@/lib/quiz/choices";
import { LIMITS } from "@/lib/quiz/limits";

const LETTERS = "abcdefghijk";
const LABEL = /^\(?([a-k])(?:[.:]\s|\))\s*(?=\S)/i;
const LETTER = /\(?(?<![\p{L}\p{N}])([a-k])(?![\p{L}\p{N}])\)?/giu;
const LONGEST_REFERENCE = 60;

function wordsIn(option: string): string[] {
  const words = option.toLowerCase().split(/[\s,&().]+/);
  return words.filter((word) => word !== "" && !JOINING_WORDS.has(word));
}

/** The letters in "Both B and C" or "A, C only". Any other option has none. */
function lettersIn(option: string): string[] {
  const words = option.length > LONGEST_REFERENCE ? [] : wordsIn(option);
  const isReference = words.length > 1 && words.every((word) => /^[a-k]$/.test(word));
  return isReference ? words : [];
}

/** Beside "B only" or "Vitamin C", letters are more likely things than other options. */
function isAboutLetters(option: string): boolean {
  return wordsIn(option).every((word) => /^[a-z]$/.test(word)) || /\s[A-HJK](?!\S)/.test(option);
}

/** Whether the question itself has points or statements with these letters. */
function areInQuestion(letters: string[], text: string): boolean {
  const named = new Set(text.match(/(?<![\p{L}\p{N}])(?:[A-K](?![\p{L}\p{N}])|[a-k](?=[.)]\s))/gu));
  return letters.every((letter) => named.has(letter) || named.has(letter.toUpperCase()));
}

/** What each option becomes, or nothing if none names others. */
function rewordings(options: string[], text: string): Map<string, string> | undefined {
  const labels = options.map((option) => LABEL.exec(option)?.[1]?.toLowerCase());
  const isLabelled = options.every((option, at) => option === "" || labels[at]);
  const bare = isLabelled ? options.map((option) => option.replace(LABEL, "")) : options;
  const letterAt = (at: number): string => (isLabelled ? labels[at] : LETTERS[at]) ?? "";
  const byLetter = new Map(bare.map((option, at) => [letterAt(at), option]));
  const worded = bare.map((option, at) => {
    const letters = lettersIn(option);
    const namesOption = (letter: string): boolean =>
      letter !== letterAt(at) && !isAboutLetters(byLetter.get(letter) ?? "");
    if (letters.length === 0 || !letters.every(namesOption) || areInQuestion(letters, text))
      return option;
    return option.replace(LETTER, (_, letter: string) => {
      return `“${byLetter.get(letter.toLowerCase())?.replace(/\.$/, "")}”`;
    });
  });
  const fits = worded.every((option) => option.length <= LIMITS.answer);
  if (!fits || worded.every((option, at) => option === bare[at])) return undefined;
  return new Map(options.map((option, at) => [option, worded[at] ?? option]));
}

/**
 * Turns "Both B and C" into "Both “Trout” and “Pike”", which stays true in any order.
 * `options` are the right and the wrong ones, in the order that gave them their letters.
 */
export function withLettersInWords<Content extends QuestionContent>(
  question: Content,
  options: string[],
): Content {
  const isPlaced = question.answer === "" || options.includes(question.answer);
  const changes =
    isPlaced && options.length <= LETTERS.length && rewordings(options, question.text);
  if (!changes) return question;
  const reworded = (option: string): string => changes.get(option) ?? option;
  const parts = partsIn(question).map((part) => ({ ...part, answer: reworded(part.answer) }));
  return {
    ...question,
    answer: reworded(question.answer),
    keywords: question.keywords.map(reworded),
    wrong: question.wrong.map(reworded),
    ...(question.parts && { parts }),
  };
}

/**
 * For a reader. The author's words stay where a question keeps their order by itself: it does so
 * when the one option that names others is the right one, and stands last.
 */
export function withLettersKeptTrue<Content extends QuestionContent>(
  question: Content,
  options: string[],
): Content {
  const naming = options.filter((option) => lettersIn(option.replace(LABEL, "")).length > 0);
  const keepsOrder =
    !question.type &&
    naming.length === 1 &&
    naming[0] === question.answer &&
    options.at(-1) === question.answer;
  return keepsOrder ? question : withLettersInWords(question, options);
}
