import { gradeFor, gradeOf, RULES } from "@/lib/play/marks/grade";
import { orderChoices } from "@/lib/quiz/choices";
import { cuesIn } from "@/lib/quiz/cues";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { TypeRules } from "@/lib/quiz/types/type";
import type { Grade } from "@/lib/play/marks/grade";

/** The judge gives these only where the number is right. */
const UNIT_FAULTS = ["noUnit", "wrongUnit", "otherUnit"];

function asksForUnit({ form, text }: QuestionContent): boolean {
  return form === "withUnit" || (form !== "any" && cuesIn(text)("unit"));
}

export function gradePicked({ answer }: QuestionContent, picked: string, outOf: number): Grade {
  return gradeOf(picked === answer, RULES.choice, false, outOf);
}

export const typed: TypeRules = {
  input: "line",
  drafting: { holds: ["answer", "scheme"] },
  usualMarks: () => 1,
  problems: ({ answer }) => (answer.trim() === "" ? [{ field: "answer", code: "noAnswer" }] : []),
  // A question that wants choices but has no wrong answers is typed like any other.
  deal: (question, random) => (question.showChoices ? orderChoices(question, random) : []),
  offer: orderChoices,
  blanks: () => ({ count: 1 }),
  grade(question, [text = ""], outOf, judge) {
    const grade = gradeFor(judge(question, text), outOf);
    const losesOne = UNIT_FAULTS.includes(grade.rule) && asksForUnit(question);
    return losesOne ? { ...grade, marks: outOf - 1 } : grade;
  },
  results: { mistakeName: "answer", mistakes: (_question, [text = ""]) => [{ text }] },
  key: ({ answer }) => answer,
  asTyped: (question) => question,
};
