import type { Offer, PaperForm } from "./form";
import { lettered, shareOut } from "./schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

export function offers(question: PrintedQuestion): Offer[] {
  return lettered(question, answersOfParts(question));
}

export const choicesForm: PaperForm = {
  instruction: (_, t) => t("paper.how.tick"),
  reminder: (t) => t("paper.how.several"),
  offers,
  box: "small",
  scheme(question, t) {
    const right = offers(question).filter(({ isRight }) => isRight);
    const { marks, rules } = shareOut(marksOf(question), right.length, t);
    const hasWrong = right.length < question.choices.length;
    return {
      lines: right.map(({ label, text }) => ({ letter: label, answer: text, marks })),
      rules: hasWrong ? [t("paper.scheme.wrongTicks"), ...rules] : rules,
    };
  },
};
