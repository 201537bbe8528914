import { seededRandom } from "@/lib/common/random";
import { withFormulaGuard } from "@/lib/formats/formula-guard";
import { labelsPicture } from "@/lib/formats/labels";
import { readQuestions } from "@/lib/formats/read";
import { quoted } from "@/lib/formats/tables/quotes";
import { OWN_CARDS_HEADER } from "@/lib/formats/cards/anki";
import { sumsUp } from "@/lib/quiz/choices";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { keyOf, rulesOf } from "@/lib/quiz/types/types";
import { countEntries, plainLosses } from "./losses";
import { settledChoices, withoutLetters } from "./references";
import type { Misfit, Writer } from "./writer";

const BREAKS = /[\t\n\r]+/g;

/** Anki takes these for a quoted field or a comment. */
const NEEDS_QUOTES = /^["#]/;
/** Without being told otherwise, Anki takes these for HTML. */
const LIKE_HTML = /<[a-z/!]|&#?\w+;/i;
/** A signed number is harmless in a spreadsheet, and an apostrophe would spoil it on a card. */
const SIGNED_NUMBER = /^[+-]\d+([.,]\d+)?$/;

type Card = [front: string, back: string];

/** What is to be ticked, sorted, paired or summed up goes on the front, or the card could not be answered. */
function sidesOf(question: QuestionContent): Card {
  const rules = rulesOf(question);
  if (question.showChoices && question.wrong.length > 0 && sumsUp(question.answer)) {
    const choices = settledChoices(withoutLetters(question));
    return [`${question.text} (${choices.join(" / ")})`, question.answer];
  }
  if (rules.input !== "picked") return [question.text, keyOf(withoutLetters(question))];
  const { prompts = [] } = rules.blanks(question);
  const lists = [prompts, rules.deal(question, seededRandom(keyOf(question).length))];
  const shown = lists.filter((list) => list.length > 0).map((list) => `(${list.join(" / ")})`);
  return [[question.text, ...shown].join(" "), keyOf(question)];
}

function cardOf(question: QuestionContent): Card {
  const [front, back] = sidesOf(question);
  return [front.replace(BREAKS, " "), back.replace(BREAKS, " ")];
}

function misfitOf(question: QuestionContent): Misfit | undefined {
  if (labelsPicture(question)) return "needsPicture";
  return keyOf(question) === "" ? "noAnswer" : undefined;
}

function cardsOf(questions: QuestionContent[]): Card[] {
  return questions.filter((question) => !misfitOf(question)).map(cardOf);
}

function linesOf(cards: string[][]): string {
  return cards.map((sides) => `${sides.join("\t")}\n`).join("");
}

/** Guards against formulas, since cards are also pasted into spreadsheets. */
function guarded(side: string): string {
  return SIGNED_NUMBER.test(side) ? side : withFormulaGuard(side);
}

function misleadsAnki([front, back]: Card): boolean {
  return NEEDS_QUOTES.test(front) || back.startsWith('"') || LIKE_HTML.test(`${front} ${back}`);
}

/** Whether Quizmaster would misread these cards without a header, as when one looks like one. */
function misleadsImport(cards: Card[]): boolean {
  if (cards.length === 0 || cards.length > LIMITS.uploadQuestions) return false;
  const bare = linesOf(cards);
  const read = readQuestions(new TextEncoder().encode(bare));
  if (!read.ok) return true;
  const items = read.value.quizzes.flatMap((quiz) => quiz.items);
  return linesOf(items.map((item) => ("question" in item ? cardOf(item.question) : []))) !== bare;
}

/** Quizlet reads neither quoting nor header lines, so they are written only when needed. */
export function needsAnkiHeader(questions: QuestionContent[]): boolean {
  const cards = cardsOf(questions);
  // An import removes the guarding apostrophes only from a file that has the header.
  const isGuarded = cards.flat().some((side) => guarded(side) !== side);
  return isGuarded || cards.some(misleadsAnki) || misleadsImport(cards);
}

function writeCards(quizzes: QuizContent[]): Blob {
  const cards = quizzes.flatMap((quiz) => cardsOf(quiz.questions));
  const hasHeader =
    quizzes.some((quiz) => needsAnkiHeader(quiz.questions)) ||
    (quizzes.length > 1 && misleadsImport(cards));
  if (!hasHeader) return new Blob([linesOf(cards)]);
  const fieldOf = (side: string): string =>
    NEEDS_QUOTES.test(side) ? quoted(side) : guarded(side);
  return new Blob([OWN_CARDS_HEADER, linesOf(cards.map((sides) => sides.map(fieldOf)))]);
}

/** Flash cards for Quizlet and Anki: a question, a tab and its answer on each line. */
export const cardsWriter: Writer = {
  ending: ".txt",
  mediaType: "text/plain; charset=utf-8",
  isPacked: false,
  write: writeCards,
  misfitOf,
  lossesOf: (question) => ({
    ...plainLosses(question),
    wrong: rulesOf(question).input === "picked" ? 0 : countEntries(question, "wrong"),
    lineBreaks: sidesOf(question).join(" ").match(BREAKS)?.length,
  }),
};
