import type { Distance } from "@/lib/judge/distance";
import { gradeOf, RULES } from "@/lib/play/marks/grade";
import type { Grade } from "@/lib/play/marks/grade";
import type { GradedResponse } from "@/lib/play/marks/script";
import type { AskedQuestion } from "@/lib/play/round/round";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";

const TIE_BREAK = /^\W*(?:tie[- ]?break(?:er)?|skillespørsmål|utslagsspørsmål)\b/iu;
const NEAREST =
  /\b(?:nearest|closest)(?: (?:answer|guess|number|team))? wins\b|nærme(?:st|ste svar) vinner/iu;

export function saysTieBreak(text: string): boolean {
  return TIE_BREAK.test(text);
}

export function saysNearest(text: string): boolean {
  return NEAREST.test(text) || saysTieBreak(text);
}

export function canBeNearest(
  question: QuestionContent,
  language: string,
  distance: Distance,
): boolean {
  const { answer } = question;
  return (
    typeOf(question) === "typed" && /\d/.test(answer) && distance(answer, answer, language) === 0
  );
}

/** The grade of each wording when the nearest wins. Guesses that are equally near all win. */
export function nearestGrades(
  question: AskedQuestion,
  responses: GradedResponse[],
  distance: Distance,
): Map<string, Grade> {
  const typed = new Map(responses.map((response) => [response.wording, response.typed]));
  const distances = [...typed].map(([wording, text]) => ({
    wording,
    away: distance(question.answer, text, question.quiz.language),
  }));
  const least = Math.min(...distances.flatMap(({ away }) => away ?? []));
  return new Map(
    distances.map(({ wording, away }) => [
      wording,
      // What is no number is left for the host to look at.
      gradeOf(away === least, RULES.nearest, away === undefined, marksOf(question)),
    ]),
  );
}
