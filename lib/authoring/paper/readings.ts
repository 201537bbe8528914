import type { Description } from "@/lib/judge/describe";
import type { FactCode } from "@/lib/judge/readings/reader";
import type { Asked } from "@/lib/judge/verdict";
import { cuesIn } from "@/lib/quiz/cues";
import { partsIn } from "@/lib/quiz/part";
import type { Part } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import { marksOf, rulesOf } from "@/lib/quiz/types/types";

/** How the judge read a question when its paper was dealt. What says nothing is left out. */
export interface HowRead {
  /** What a marker should know of the answer, or of each gap's. */
  readings?: Pick<Description, "reading" | "facts">[];
  /** The answer is worked out, so the pupil needs room for that. */
  isWorked?: true;
}

/** Undefined for an answer that the judge has not been asked about. */
export type Describe = (asked: Asked) => Description | undefined;

/** A marker who has the answer knows these already. */
const EVIDENT: FactCode[] = ["value", "unitName", "unitAsked", "usual", "meaning"];

/** What the judge must read for a question: each answer that is written on a line. */
export function answersToRead(question: QuestionContent, language: string): Asked[] {
  const { input, isJudgedByPart } = rulesOf(question);
  const parts: Part[] = isJudgedByPart ? partsIn(question) : [question];
  const rest = { question: question.text, keywords: [], wrong: [], otherAnswers: [], language };
  if (input !== "line") return [];
  return parts.map((part) => ({ ...rest, answer: part.answer, ...chosenIn(part) }));
}

/** A number that is only recalled, such as a year, needs no working. */
function asksForWorking(question: QuestionContent, answers: number): boolean {
  const hasFigures = /\d/.test(question.text) || question.picture !== undefined;
  return cuesIn(question.text)("working") || (marksOf(question) > answers && hasFigures);
}

export function howRead(question: QuestionContent, language: string, describe: Describe): HowRead {
  const readings = answersToRead(question, language).map((asked) => {
    const { reading = "words", facts = [] } = describe(asked) ?? {};
    return { reading, facts: facts.filter(({ code }) => !EVIDENT.includes(code)) };
  });
  const isMaths = readings.some(({ reading }) => reading === "number" || reading === "expression");
  return {
    ...(readings.some(({ facts }) => facts.length > 0) && { readings }),
    ...(isMaths && asksForWorking(question, readings.length) && { isWorked: true }),
  };
}
