import { sameQuestionKey } from "@/lib/quiz/problems";
import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { amend, amendmentFor } from "./amendment";
import type { QuestionResult } from "./results";
import { hardestOf } from "./statistics";
import type { TypedGroup } from "./typed-groups";

function withRuling(
  question: QuestionContent,
  { typed, ruling, judged }: TypedGroup,
): QuestionContent {
  // A ruling that only confirms a wrong verdict does not add that answer as a choice.
  if (ruling === undefined || (!ruling && judged === "wrong")) return question;
  const amendment = amendmentFor(question, typed, ruling);
  return amendment.ok ? amend(question, typed, amendment.value) : question;
}

/** The hardest questions, each once, with the teacher's rulings. Sums become typed questions. */
export function revisionQuestions(questions: QuestionResult[]): QuestionContent[] {
  const revised = hardestOf(questions).map(({ origin, text, answer, groups }) =>
    groups.reduce(
      withRuling,
      origin ? contentOf(origin.question) : { ...BLANK_QUESTION, text, answer },
    ),
  );
  return [...new Map(revised.map((one) => [sameQuestionKey(one), one])).values()];
}
