import type { ReviewedQuestion } from "@/lib/family/practice/missed";
import type { Seen } from "@/lib/play/game";
import type { AskedQuestion, Round } from "@/lib/play/round/round";
import type { Database } from "@/lib/server/database";
import type { ReachedPlay } from "@/lib/server/play/devices";
import { practicePlays, showPlays } from "@/lib/server/play/games";
import { playableQuestionIds } from "@/lib/server/quiz/quizzes";
import { controllingRole } from "@/lib/show/setup/plan";
import type { FinishedView } from "@/lib/show/view";
import { reviewOfPractice } from "./practice/practice";

function askedIn({ questions, steps }: Round): AskedQuestion[] {
  return questions.slice(0, steps.length);
}

/**
 * Those who played read every question. Anybody else who has the address reads only those that
 * they could play today, so making a quiz private also closes the results of earlier games.
 */
function readableIn(
  db: Database,
  { role, isAtHome }: ReachedPlay,
  rounds: Round[],
  authorId: string | undefined,
): (question: AskedQuestion) => boolean {
  if (isAtHome || role === "player" || role === "host") return () => true;
  const playable = playableQuestionIds(db, rounds.flatMap(askedIn), authorId);
  return ({ id }) => playable.has(id);
}

/** Undefined until the show ends. Omits any round with a question that the reader may not see. */
export function resultsOfShow(
  db: Database,
  play: ReachedPlay,
  authorId: string | undefined,
  now: number,
): (Seen<FinishedView> & { isWhole: boolean }) | undefined {
  const { plan, rounds } = showPlays.state(db, play.id, now);
  const controller = controllingRole(plan);
  const { version, view } = showPlays.look(db, play.id, controller, now);
  if (view.stage !== "finished") return undefined;
  const mayRead = readableIn(db, play, rounds, authorId);
  const isOpen = rounds.map((round) => askedIn(round).every(mayRead));
  const turns = view.turns.filter(({ index }) => isOpen[index]);
  return {
    version,
    view: { ...view, turns, hasControls: play.role === controller },
    isWhole: isOpen.every(Boolean),
  };
}

/** The questions of a finished practice that are open to the reader. */
export function resultsOfPractice(
  db: Database,
  play: ReachedPlay,
  authorId: string | undefined,
  now: number,
): ReviewedQuestion[] {
  const state = practicePlays.state(db, play.id, now);
  const isOpen = askedIn(state.round).map(readableIn(db, play, [state.round], authorId));
  return reviewOfPractice(db, play.id, state).filter((_, step) => isOpen[step]);
}
