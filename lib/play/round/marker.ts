import type { Judge } from "@/lib/judge/verdict";
import { markScript } from "@/lib/play/marks/marking";
import { isResponse } from "@/lib/play/marks/outcome";
import { answersIn, gradeTexts } from "@/lib/play/marks/responding";
import type { Marker } from "@/lib/play/marks/responding";
import type { Ruling } from "@/lib/play/marks/ruling";
import { textsOf } from "@/lib/play/marks/script";
import type { Script } from "@/lib/play/marks/script";
import type { Marking } from "@/lib/quiz/quiz";
import type { AskedQuestion } from "./round";

export function markerFor({ id, quiz }: AskedQuestion, marking: Marking, judge: Judge): Marker {
  const otherAnswers = answersIn(quiz.questions.filter((other) => other.id !== id));
  return { judge, marking, language: quiz.language, otherAnswers };
}

/** A ruling for each typed response that another marking grades differently. */
export function regradings(
  script: Script,
  questionOfEachStep: AskedQuestion[],
  marking: Marking,
  judge: Judge,
): Ruling[] {
  return markScript(script).flatMap((outcome, step): Ruling | [] => {
    const question = questionOfEachStep[step];
    if (!question || question.choices || !isResponse(outcome) || outcome.typed === "") return [];
    const regrade = gradeTexts(question, textsOf(outcome), markerFor(question, marking, judge));
    const isSame = (["marks", "rule", "close", "parts"] as const).every(
      (field) => String(regrade[field]) === String(outcome.judged[field]),
    );
    return isSame ? [] : { covers: { questionId: question.id }, regrade };
  });
}
