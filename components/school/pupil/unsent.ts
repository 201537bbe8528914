import { isPassing } from "@/components/sync/outbox";
import type { PupilAttemptMove } from "@/lib/school/activity/quiz/attempt";
import type { PupilPlay } from "./seat";

export function unsentMoves({ view, pending }: PupilPlay): PupilAttemptMove[] {
  return pending.flatMap((sent) =>
    sent.type === "quiz" && sent.attemptId === view.attempt?.id ? sent.move : [],
  );
}

/** The answer, to the question on screen, that is waiting for the server to come back. */
export function keptAnswerOf(play: PupilPlay): string | undefined {
  const { attempt } = play.view;
  if (!isPassing(play.trouble)) return undefined;
  if (attempt?.kind !== "quiz" || attempt.view.status !== "running") return undefined;
  const [move] = unsentMoves(play);
  if (move?.type === "choose") return attempt.view.question.choices?.[move.choice];
  return move?.type === "answer" ? [move.typed].flat().join("; ") : undefined;
}
