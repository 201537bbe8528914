import { keptIn } from "@/lib/play/marks/kept";
import type { Examiner } from "@/lib/play/marks/kept";
import { markScript } from "@/lib/play/marks/marking";
import { isResponse } from "@/lib/play/marks/outcome";
import { answersIn, gradeTexts } from "@/lib/play/marks/responding";
import type { Marker } from "@/lib/play/marks/responding";
import type { Ruling } from "@/lib/play/marks/ruling";
import { textsOf } from "@/lib/play/marks/script";
import type { Script } from "@/lib/play/marks/script";
import type { Marking } from "@/lib/quiz/quiz";
import type { AskedQuestion } from "./round";

export function markerFor(question: AskedQuestion, marking: Marking, judge: Examiner): Marker {
  const { id, quiz, choices } = question;
  const otherAnswers = answersIn(quiz.questions.filter((other) => other.id !== id));
  const kept = choices ? undefined : judge.keptFor?.(question);
  return { judge, marking, language: quiz.language, otherAnswers, kept };
}

/** A ruling for each typed response that another marking grades differently. */
export function regradings(
  script: Script,
  questionOfEachStep: AskedQuestion[],
  marking: Marking,
  judge: Examiner,
): Ruling[] {
  return markScript(script).flatMap((outcome, step): Ruling | [] => {
    const question = questionOfEachStep[step];
    if (!question || question.choices || !isResponse(outcome) || outcome.typed === "") return [];
    const marker = markerFor(question, marking, judge);
    const kept = [...(marker.kept ?? []), ...keptIn(outcome)];
    const regrade = gradeTexts(question, textsOf(outcome), { ...marker, kept });
    const isSame = (["marks", "rule", "close", "parts"] as const).every(
      (field) => String(regrade[field]) === String(outcome.judged[field]),
    );
    return isSame ? [] : { covers: { questionId: question.id }, regrade };
  });
}
