import type { PaperForm } from "./form";
import { shareOut } from "./schemes";
import { linesForSentences } from "./writing";
import { partsIn } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

export const pointsForm: PaperForm = {
  lines: linesForSentences,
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
