import { sameQuestionKey } from "@/lib/quiz/problems";
import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";
import { amend, amendmentFor, schemeIn } from "./amendment";
import type { QuestionResult } from "./results";
import { hardestOf } from "./statistics";
import { acceptanceOf } from "./typed-groups";
import type { TypedGroup } from "./typed-groups";

function withRuling(question: QuestionContent, group: TypedGroup): QuestionContent {
  const { part, typed, judged } = group;
  const counts = acceptanceOf(group, { marks: marksOf(question) });
  const scheme = schemeIn(question, part);
  // A ruling that only confirms a wrong verdict does not add that answer as a choice.
  if (!scheme || counts === undefined || (!counts && judged === "wrong")) return question;
  const due = amendmentFor(scheme, typed, counts);
  return due.ok ? amend(question, { part, typed, amendment: due.value }) : question;
}

/** The hardest questions, each once, with the teacher's rulings. Sums become typed questions. */
export function revisionQuestions(questions: QuestionResult[]): QuestionContent[] {
  const revised = hardestOf(questions).map(({ origin, text, answer, groups, isNearest }) =>
    (isNearest ? [] : groups).reduce(
      withRuling,
      origin ? contentOf(origin.question) : { ...BLANK_QUESTION, text, answer },
    ),
  );
  return [...new Map(revised.map((one) => [sameQuestionKey(one), one])).values()];
}
