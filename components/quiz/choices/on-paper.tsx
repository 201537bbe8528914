import type { Offer, PaperForm } from "@/components/quiz/printed/form";
import { Offers } from "@/components/quiz/printed/Offers";
import { lettered, shareOut } from "@/components/quiz/printed/schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

function offers(question: PrintedQuestion): Offer[] {
  return lettered(question, answersOfParts(question));
}

export const choicesOnPaper: PaperForm = {
  instruction: (_, t) => t("paper.how.tick"),
  reminder: (t) => t("paper.how.several"),
  Room: ({ question }) => <Offers offers={offers(question)} box="small" />,
  offers,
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
