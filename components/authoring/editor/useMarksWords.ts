import { useTranslations } from "use-intl";
import { partsIn } from "@/lib/quiz/part";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";

/** Says how a question's marks are earned: "2 marks, for any 2 of 3 points". */
export function useMarksWords(): (question: QuestionContent) => string {
  const t = useTranslations();
  return (question) => {
    const [marks, parts] = [marksOf(question), partsIn(question).length];
    const share = parts < 2 ? "whole" : marks === parts ? "each" : marks < parts ? "fewer" : "more";
    const total = t("questions.marks", { count: marks });
    return t(`editor.types.${typeOf(question)}.marks`, { total, marks, parts, share });
  };
}
