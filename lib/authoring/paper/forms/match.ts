import type { Offer, PaperForm } from "./form";
import { lettered, letterOf, shareOut } from "./schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

export function prompts(question: PrintedQuestion): Offer[] {
  return partsIn(question).map(({ prompt = "" }, at) => ({ label: `${at + 1}`, text: prompt }));
}

export const matchForm: PaperForm = {
  instruction(question, t) {
    const answers = answersOfParts(question);
    return t(new Set(answers).size < answers.length ? "paper.how.pairAgain" : "paper.how.pair");
  },
  prompts,
  offers: (question) => lettered(question),
  scheme(question, t) {
    const parts = partsIn(question);
    const { marks, rules } = shareOut(marksOf(question), parts.length, t);
    const lines = parts.map(({ prompt, answer }, at) => ({
      label: `${at + 1})`,
      prompt,
      letter: letterOf(question, answer),
      answer,
      marks,
    }));
    return { lines, rules };
  },
};
