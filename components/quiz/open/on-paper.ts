import type { PaperForm } from "@/components/quiz/printed/form";
import { RULED } from "@/components/quiz/printed/writing";
import { marksOf } from "@/lib/quiz/types/types";

export const openOnPaper: PaperForm = {
  ...RULED,
  scheme(question, t) {
    const { answer } = question;
    const rules = [t("paper.scheme.judgement", { marks: marksOf(question) })];
    if (answer === "") return { lines: [], rules };
    return { lead: t("paper.scheme.model"), lines: [{ answer }], rules };
  },
};
