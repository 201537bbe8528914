import { RULES, shareOfMarks } from "@/lib/play/marks/grade";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { mistakesByPart, oneMarkEach, tooFewParts } from "@/lib/quiz/types/by-parts";
import { mixed } from "@/lib/quiz/types/mixed";
import type { TypeRules } from "@/lib/quiz/types/type";
import { drafting } from "./drafting";

function promptsOf(question: QuestionContent): string[] {
  return partsIn(question).map(({ prompt = "" }) => prompt);
}

/** Several prompts may share an answer, which is then offered once. */
export const match: TypeRules = {
  input: "picked",
  drafting,
  usualMarks: oneMarkEach,
  problems(question) {
    const prompts = promptsOf(question);
    const number = prompts.findIndex((prompt) => prompt.trim() === "") + 1;
    if (number > 0) return [{ field: "parts", code: "noPrompt", values: { number } }];
    if (new Set(prompts).size < prompts.length) return [{ field: "parts", code: "promptRepeated" }];
    return tooFewParts(question, 2);
  },
  deal(question, random) {
    const right = [...new Set(answersOfParts(question))];
    return mixed([...new Set([...right, ...question.wrong])], right, random);
  },
  blanks: (question) => ({ count: partsIn(question).length, prompts: promptsOf(question) }),
  grade(question, given, outOf) {
    const parts = answersOfParts(question).map((answer, at) => given[at] === answer);
    const marks = shareOfMarks(parts.filter(Boolean).length, parts.length, outOf);
    return { marks, outOf, parts, rule: RULES.choice, close: false };
  },
  results: { partName: "pair", mistakes: mistakesByPart },
  key: (question) =>
    partsIn(question)
      .map(({ prompt = "?", answer }) => `${prompt} → ${answer}`)
      .join("; "),
};
