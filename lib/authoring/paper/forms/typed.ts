import type { Offer, PaperForm } from "./form";
import { lettered, letterOf } from "./schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";

const MOST_LINES = 6;

export function offers(question: PrintedQuestion): Offer[] {
  return lettered(question, [question.answer]);
}

export function lines(question: PrintedQuestion): number {
  if (question.choices.length > 0) return 0;
  const byMarks = question.isWorked ? 1 : Math.min(MOST_LINES, marksOf(question));
  return Math.max(byMarks, writingLines(question.answer));
}

export const typedForm: PaperForm = {
  instruction: ({ choices }, t) => (choices.length > 0 ? t("paper.how.circle") : undefined),
  ruled: (question, t) => [
    { count: lines(question), label: question.isWorked ? t("paper.answer") : undefined },
  ],
  lines,
  offers,
  scheme(question, t) {
    const { answer, keywords, readings: [reading] = [] } = question;
    const letter = letterOf(question, answer);
    if (letter) return { lines: [{ letter, answer, keywords }], rules: [] };
    const marks = marksOf(question) - 1;
    const losesOne = marks > 0 && reading?.facts.some(({ code }) => code === "unitNeeded");
    const rules = losesOne ? [t("paper.scheme.noUnit", { marks })] : [];
    return { lines: [{ answer, keywords, reading }], rules };
  },
};
