import type { PaperForm } from "@/components/quiz/printed/form";
import { shareOut } from "@/components/quiz/printed/schemes";
import { RULED } from "@/components/quiz/printed/writing";
import { partsIn } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

export const pointsOnPaper: PaperForm = {
  ...RULED,
  scheme(question, t) {
    const [parts, outOf] = [partsIn(question), marksOf(question)];
    const count = Math.min(parts.length, outOf);
    const { marks, rules } = shareOut(outOf, count, t);
    return {
      lead: count < parts.length ? t("paper.scheme.anyOf", { count }) : undefined,
      lines: parts.map(({ answer, keywords, wrong }) => ({
        label: parts.length > 1 ? "•" : undefined,
        answer,
        keywords,
        wrong,
        marks,
      })),
      rules: [t("paper.scheme.ownWords"), ...rules],
    };
  },
};
