import type { Offer, PaperForm } from "./form";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

export function offers({ choices }: PrintedQuestion): Offer[] {
  return choices.map((text) => ({ label: "", text }));
}

/** The number that belongs in each box. Items that are alike can take each other's. */
function numbersInBoxes(question: PrintedQuestion): string[] {
  const items = answersOfParts(question);
  return question.choices.map((dealt) =>
    items.flatMap((item, at) => (item === dealt ? at + 1 : [])).join("/"),
  );
}

export const orderForm: PaperForm = {
  instruction: ({ choices }, t) => t("paper.how.number", { count: choices.length }),
  offers,
  box: "large",
  scheme: (question, t) => ({
    lines: answersOfParts(question).map((answer, at) => ({ label: `${at + 1}.`, answer })),
    rules: [
      t("paper.scheme.boxes", { numbers: numbersInBoxes(question).join(", ") }),
      t("paper.scheme.wholeOrder", { marks: marksOf(question) }),
    ],
  }),
};
