import { gradeOf, RULES } from "@/lib/play/marks/grade";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { tooFewParts } from "@/lib/quiz/types/by-parts";
import { mixed } from "@/lib/quiz/types/mixed";
import type { TypeRules } from "@/lib/quiz/types/type";
import { drafting } from "./drafting";

/** The marks are for the whole order. An item may occur twice, as a word does in a sentence. */
export const order: TypeRules = {
  input: "picked",
  drafting,
  usualMarks: () => 1,
  problems: (question) => tooFewParts(question, 2),
  deal: (question, random) => mixed(answersOfParts(question), answersOfParts(question), random),
  blanks: (question) => ({ count: partsIn(question).length }),
  grade(question, given, outOf) {
    const parts = answersOfParts(question).map((item, at) => given[at] === item);
    const isWhole = parts.every(Boolean) && given.length === parts.length;
    return { ...gradeOf(isWhole, RULES.choice, false, outOf), parts };
  },
  results: {
    mistakeName: "order",
    mistakes: (_question, given) => [{ text: given.map((item) => item || "—").join(" → ") }],
  },
  key: (question) => answersOfParts(question).join(" → "),
};
