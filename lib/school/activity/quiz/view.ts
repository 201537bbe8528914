import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { questionsLeft } from "@/lib/play/round/round";
import type { Round } from "@/lib/play/round/round";
import { viewRound, withoutKey } from "@/lib/play/round/view";
import type { RoundView } from "@/lib/play/round/view";
import type { Disclosure } from "@/lib/school/activity/activity";

export type QuizView = RoundView & {
  /** How many questions are still to be answered. */
  left: number;
};

/** Only an answer given in time is revealed, since more time could reopen any other question. */
function disclosed(previous: RoundView["previous"], disclosure: Disclosure): RoundView["previous"] {
  if (typeof previous !== "object") return previous;
  const { outcome } = previous;
  if (disclosure === "nothing" || !isResponse(outcome) || outcome.cameLate) return undefined;
  return disclosure === "key" ? previous : withoutKey(previous);
}

export function viewQuiz(
  round: Round,
  outcomes: Outcome[],
  disclosure: Disclosure,
  now: number,
): QuizView {
  const view = viewRound(round, now, outcomes);
  // A score that rose at a close answer would tell its provisional verdict.
  const score = disclosure === "nothing" ? 0 : view.sureScore;
  return {
    ...(view.status === "over" ? { ...view, revealed: [] } : view),
    score,
    sureScore: score,
    waiting: disclosure === "nothing" ? 0 : view.waiting,
    previous: disclosed(view.previous, disclosure),
    left: questionsLeft(round).length,
  };
}
