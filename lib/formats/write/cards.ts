import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { quoted } from "./csv";
import type { Writer } from "./writer";

const BREAKS = /[\t\n\r]+/g;
const ANKI_HEADER = "#separator:tab\n#html:false\n";

/** Anki takes these for a quoted field or a comment. */
const NEEDS_QUOTES = /^["#]/;
/** Without being told otherwise, Anki takes these for HTML. */
const LIKE_HTML = /<[a-z/!]|&#?\w+;/i;

/** Quizlet knows neither quoting nor header lines, so they are written only where Anki needs them. */
export function needsAnkiHeader({ text, answer }: QuestionContent): boolean {
  return NEEDS_QUOTES.test(text) || answer.startsWith('"') || LIKE_HTML.test(`${text} ${answer}`);
}

function writeCards(quizzes: QuizContent[]): Blob {
  const questions = quizzes.flatMap((quiz) => quiz.questions);
  const forAnki = questions.some(needsAnkiHeader);
  const sideOf = (text: string): string => {
    const line = text.replace(BREAKS, " ");
    return forAnki && NEEDS_QUOTES.test(line) ? quoted(line) : line;
  };
  const lines = questions.map(({ text, answer }) => `${sideOf(text)}\t${sideOf(answer)}\n`);
  return new Blob([forAnki ? ANKI_HEADER : "", lines.join("")]);
}

/** Flash cards for Quizlet and Anki: a question, a tab and its answer on each line. */
export const cardsWriter: Writer = {
  ending: ".txt",
  mediaType: "text/plain; charset=utf-8",
  isPacked: false,
  write: writeCards,
  lossesOf: ({ text, answer, picture, note, keywords, wrong, showChoices }) => ({
    pictures: picture ? 1 : 0,
    notes: note ? 1 : 0,
    keywords: keywords.length,
    wrong: wrong.length,
    showChoices: showChoices ? 1 : 0,
    lineBreaks: `${text} ${answer}`.match(BREAKS)?.length,
  }),
};
