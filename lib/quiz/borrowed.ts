import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { QuestionContent } from "./quiz";
import { foldText } from "./text";

const WANTED = 3;
const YES_OR_NO = [
  ["True", "False"],
  ["Yes", "No"],
  ["Sant", "Usant"],
  ["Ja", "Nei"],
];
const NUMBER_WORD =
  /^(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty(-\w+)?|(a|one) (hundred|thousand)|null|én|ett|to|tre|fire|fem|seks|sju|syv|åtte|ni|ti|elleve|tolv|tjue|hundre|tusen)$/;

function oppositeOf(answer: string): string | undefined {
  const isOther = (word: string): boolean => foldText(word) !== foldText(answer);
  return YES_OR_NO.find((pair) => !pair.every(isOther))?.find(isOther);
}

function shapeOf(answer: string): "year" | "number" | "yesOrNo" | "words" {
  if (/^(1\d|20)\d\d$/.test(answer)) return "year";
  if (/^[-−£$€]?\d/.test(answer) || NUMBER_WORD.test(foldText(answer))) return "number";
  return oppositeOf(answer) ? "yesOrNo" : "words";
}

/** Wrong answers made by changing the answer's first number by up to three. */
function neighboursOf(answer: string, random: Random): string[] {
  const digits = /\d{1,9}/.exec(answer)?.[0];
  if (digits === undefined) return [];
  return shuffled([-3, -2, -1, 1, 2, 3], random)
    .map((step) => Number(digits) + step)
    .filter((number) => number >= 0)
    .map((number) => answer.replace(digits, String(number)));
}

function openingOf({ text }: QuestionContent): string {
  return foldText(text).split(" ", 2).join(" ");
}

/**
 * A question's wrong answers, or else up to three of the quiz's other answers. Numbers stand in for
 * numbers, and questions that begin alike come first, so "Who wrote…" gets other writers.
 */
export function wrongAnswersFor(
  question: QuestionContent,
  quiz: QuestionContent[],
  random: Random,
): string[] {
  const { answer, keywords, wrong } = question;
  if (wrong.length > 0) return wrong;
  const opposite = oppositeOf(answer);
  if (opposite) return [opposite];

  const shape = shapeOf(answer);
  const alike = shuffled(quiz, random).filter((other) => shapeOf(other.answer) === shape);
  const opening = openingOf(question);
  const offers = [...alike.filter((other) => openingOf(other) === opening), ...alike]
    // An answer whose keyword is this answer may well be right here too.
    .filter((other) => !other.keywords.some((keyword) => foldText(keyword) === foldText(answer)))
    .map((other) => other.answer);
  const taken = new Set([answer, ...keywords].map(foldText));
  return [...offers, ...(shape === "words" ? [] : neighboursOf(answer, random))]
    .filter((offer) => !taken.has(foldText(offer)) && taken.add(foldText(offer)))
    .slice(0, WANTED);
}
