import type { Offer, PaperForm } from "@/components/quiz/printed/form";
import { Pairs } from "@/components/quiz/printed/Offers";
import { lettered, letterOf, shareOut } from "@/components/quiz/printed/schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { marksOf } from "@/lib/quiz/types/types";

function prompts(question: PrintedQuestion): Offer[] {
  return partsIn(question).map(({ prompt = "" }, at) => ({ label: `${at + 1}`, text: prompt }));
}

export const matchOnPaper: PaperForm = {
  instruction(question, t) {
    const answers = answersOfParts(question);
    return t(new Set(answers).size < answers.length ? "paper.how.pairAgain" : "paper.how.pair");
  },
  Room: ({ question }) => (
    <Pairs prompts={prompts(question)} offers={lettered(question)} hasBoxes />
  ),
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
