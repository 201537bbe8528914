import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { dealShow } from "@/lib/show/deal";
import type { SourceQuiz } from "@/lib/show/deal";
import { quizOfEachRound } from "@/lib/show/plan";
import type { ShowPlan } from "@/lib/show/plan";
import { problemsWithPlan } from "@/lib/show/problems";
import type { PlanProblemCode } from "@/lib/show/problems";
import type { OfferedQuiz } from "@/lib/show/usual-plan";
import { transaction } from "./database";
import type { Database } from "./database";
import { findPlay, grantRole, householdOf } from "./devices";
import { showPlays } from "./games";
import { playTime } from "./heartbeat";
import { playerNamed, seatPlayer, seatsOf } from "./players";
import { findQuiz, playableBy, selectQuizzes } from "./quizzes";
import { unguessable } from "./random";
import { snapshotOf } from "./snapshots";

export type StartRefusal = PlanProblemCode | "quizGone" | "emptyShare";

interface Starter {
  deviceId: string;
  /** Set when an author is signed in, who may also play their private quizzes. */
  authorId: string | undefined;
}

export function offeredQuizzes(db: Database, authorId: string | undefined): OfferedQuiz[] {
  return selectQuizzes(db, playableBy(authorId)).map(
    ({ id, name, kind, language, questionCount, isOpen, isPack }) => ({
      id,
      name,
      kind,
      language,
      questionCount,
      isOpen,
      isPack,
    }),
  );
}

function sourceQuiz(db: Database, quizId: string, { authorId }: Starter): SourceQuiz | undefined {
  const quiz = findQuiz(db, quizId, playableBy(authorId));
  return quiz && { id: quizId, marking: quiz.marking, snapshot: snapshotOf(db, quiz) };
}

/** Deals a show, gives it to the device that asked, and returns its id. */
export function startShow(
  db: Database,
  plan: ShowPlan,
  starter: Starter,
  now: number,
): Result<string, StartRefusal> {
  const [problem] = problemsWithPlan(plan);
  if (problem) return refuse(problem.code, problem.values);
  const sources = [...new Set(quizOfEachRound(plan))].map((id) => sourceQuiz(db, id, starter));
  if (!sources.every((source) => source !== undefined)) return refuse("quizGone");
  const dealt = dealShow(plan, sources, unguessable);
  if (!dealt.ok) return dealt;

  return transaction(db, () => {
    const householdId = householdOf(db, starter.deviceId, now);
    const seated = plan.contenders.map((contender) => ({
      ...contender,
      playerId: playerNamed(db, householdId, contender.name, now),
    }));
    const contenders = seated.map(({ playerId, quizId }) => ({ playerId, quizId }));
    const setup = { ...dealt.value, plan: { ...plan, contenders } };
    const playId = showPlays.create(db, householdId, setup, now);
    for (const { playerId, occupation } of seated) seatPlayer(db, playId, playerId, occupation);
    grantRole(db, playId, starter.deviceId, "player");
    return ok(playId);
  });
}

/** What an earlier show was set up with, for "Play again". */
export function planOfShow(db: Database, playId: string): ShowPlan | undefined {
  if (findPlay(db, playId, undefined)?.game !== showPlays.game.name) return undefined;
  const { plan } = showPlays.state(db, playId, playTime(db));
  const seats = seatsOf(db, playId);
  const contenders = plan.contenders.map(({ playerId, quizId }) => ({
    name: "",
    occupation: "",
    ...seats[playerId],
    quizId,
  }));
  return { ...plan, contenders };
}
