import type { PaperForm } from "./form";
import { linesForSentences } from "./writing";
import { marksOf } from "@/lib/quiz/types/types";

export const openForm: PaperForm = {
  lines: linesForSentences,
  scheme(question, t) {
    const { answer } = question;
    const rules = [t("paper.scheme.judgement", { marks: marksOf(question) })];
    if (answer === "") return { lines: [], rules };
    return { lead: t("paper.scheme.model"), lines: [{ answer }], rules };
  },
};
