import { shuffled } from "@/lib/common/random";
import { RULES, shareOfMarks } from "@/lib/play/marks/grade";
import { orderChoices } from "@/lib/quiz/choices";
import { answersOfParts } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { oneMarkEach, tooFewParts } from "@/lib/quiz/types/by-parts";
import type { TypeRules } from "@/lib/quiz/types/type";
import { drafting } from "./drafting";

function allChoices(question: QuestionContent): string[] {
  return [...answersOfParts(question), ...question.wrong];
}

export const choices: TypeRules = {
  input: "picked",
  isUnordered: true,
  drafting,
  usualMarks: oneMarkEach,
  problems(question) {
    const all = allChoices(question).filter((choice) => choice !== "");
    if (new Set(all).size < all.length) return [{ field: "parts", code: "choiceRepeated" }];
    if (answersOfParts(question).length === 1 && question.wrong.length === 0)
      return [{ field: "wrong", code: "noWrongChoice" }];
    return tooFewParts(question, 1);
  },
  deal(question, random) {
    // Shuffled first, since `orderChoices` may keep an order, and the right ones are listed first.
    const [answer = "", ...wrong] = shuffled(allChoices(question), random);
    return orderChoices({ answer, wrong }, random);
  },
  blanks: (question) => ({ count: allChoices(question).length }),
  grade(question, given, outOf) {
    const right = answersOfParts(question);
    const parts = right.map((choice) => given.includes(choice));
    const wrongTicks = new Set(given.filter((choice) => choice && !right.includes(choice))).size;
    const left = Math.max(0, parts.filter(Boolean).length - wrongTicks);
    const marks = shareOfMarks(left, parts.length, outOf);
    return { marks, outOf, parts, rule: RULES.choice, close: false };
  },
  results: {
    partName: "choice",
    mistakeName: "tick",
    mistakes: ({ wrong }, given) => given.flatMap((text) => (wrong.includes(text) ? { text } : [])),
  },
  key: (question) => answersOfParts(question).join("; "),
};
