import type { Offer, PaperForm } from "@/components/quiz/printed/form";
import { Offers } from "@/components/quiz/printed/Offers";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

function offers({ choices }: PrintedQuestion): Offer[] {
  return choices.map((text) => ({ label: "", text }));
}

/** The number that belongs in each box. Items that are alike can take each other's. */
function numbersInBoxes(question: PrintedQuestion): string[] {
  const items = answersOfParts(question);
  return question.choices.map((dealt) =>
    items.flatMap((item, at) => (item === dealt ? at + 1 : [])).join("/"),
  );
}

export const orderOnPaper: PaperForm = {
  instruction: ({ choices }, t) => t("paper.how.number", { count: choices.length }),
  Room: ({ question }) => <Offers offers={offers(question)} box="large" isColumn />,
  offers,
  scheme: (question, t) => ({
    lines: answersOfParts(question).map((answer, at) => ({ label: `${at + 1}.`, answer })),
    rules: [
      t("paper.scheme.boxes", { numbers: numbersInBoxes(question).join(", ") }),
      t("paper.scheme.wholeOrder", { marks: marksOf(question) }),
    ],
  }),
};
