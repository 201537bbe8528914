import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Item, ItemDoubt, ReadQuiz } from "./reading";

const KEY_TEXT_LENGTH = 60;
/** The doubts that a mend settles, since its author has seen the answer, the type and the marks. */
const ANSWERED: (ItemDoubt | undefined)[] = [
  "typeUnread",
  "marksUnread",
  "marksRounded",
  "breaksPattern",
  "linesLeftOver",
  "signsDisagree",
  "keyCount",
  "keyUnmatched",
  "schemeUnclear",
  "looksMisread",
  "oddAnswer",
  "oddQuestion",
  "poorFit",
  "twoReadings",
];

/** A row as its author rewrote it. */
export type Mend = Omit<QuestionContent, "picture">;

/** What an author changes of a file once it is read. Rows are named by their keys. */
export interface Mending {
  swap?: boolean;
  mends?: Record<string, Mend | undefined>;
  leftOut?: string[];
  /** By index. */
  leftOutQuizzes?: number[];
}

export interface MendedRow {
  key: string;
  quiz: number;
  /** As it was before any mend. */
  given: Item;
  item: Item;
  isMended: boolean;
  isLeftOut: boolean;
}

/** All that is known of an item, as a question that may still have gaps. */
export function draftOf(item: Item): QuestionContent {
  return "fault" in item ? { ...BLANK_QUESTION, text: item.excerpt, ...item.draft } : item.question;
}

/** Swaps a typed question and its answer. The keywords, wrong answers and reading no longer fit. */
function swapped(item: Item): Item {
  if ("fault" in item || item.question.type) return item;
  const { text, answer } = item.question;
  const turned = { text: answer, answer: text, keywords: [], wrong: [], showChoices: false };
  const { markAs, form, ...kept } = item.question;
  return { ...item, question: { ...kept, ...turned } };
}

function mended(item: Item, mend: Mend): Item {
  const draft = draftOf(item);
  // A mend that names a type also says what the marks are, if only by leaving them out.
  const question = contentOf({ ...draft, ...(mend.type && { marks: undefined }), ...mend });
  const doubt = "fault" in item || ANSWERED.includes(item.doubt) ? undefined : item.doubt;
  return { place: item.place, question, doubt, statesChoices: true };
}

/**
 * Applies an author's mends. A row's key comes from its words, so that a mend stays with its row
 * when lines are added to a paste. Each row gets its own `Place` object, which identifies it.
 */
export function mendRows(quizzes: ReadQuiz[], mending: Mending): MendedRow[][] {
  const leftOut = new Set(mending.leftOut);
  const leftOutQuizzes = new Set(mending.leftOutQuizzes);
  const seen = new Map<string, number>();
  return quizzes.map(({ items, table }, quiz) => {
    // A worksheet's rounds may be one quiz or several, and its mends must hold either way.
    const sheet = table ? quiz : "";
    const rows = items.map((read) => {
      const words = `${sheet}:${draftOf(read).text.slice(0, KEY_TEXT_LENGTH)}`;
      const occurrence = (seen.get(words) ?? 0) + 1;
      seen.set(words, occurrence);
      const key = `${occurrence}:${words}`;
      const given = { ...(mending.swap ? swapped(read) : read), place: { ...read.place } };
      const mend = mending.mends?.[key];
      const item = mend ? mended(given, mend) : given;
      return { key, quiz, given, item, isMended: mend !== undefined, isLeftOut: leftOut.has(key) };
    });
    return leftOutQuizzes.has(quiz) ? [] : rows;
  });
}
