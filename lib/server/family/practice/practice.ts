import { and, eq, notExists } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { dealPractice } from "@/lib/family/practice/deal";
import type { Pile } from "@/lib/family/practice/deal";
import { fateOf } from "@/lib/family/practice/missed";
import type { ReviewedQuestion } from "@/lib/family/practice/missed";
import { sittingLength } from "@/lib/family/practice/order";
import type { Learner, PracticeOrder, PracticeRefusal } from "@/lib/family/practice/order";
import type { PracticeState } from "@/lib/family/practice/practice";
import { isSurelyRight } from "@/lib/play/marks/waiting";
import { revealAll } from "@/lib/play/round/view";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { familiarityOf, metCountsOf } from "@/lib/server/family/household/encounters";
import { memberNamed, membersOn } from "@/lib/server/family/household/members";
import { grantRole, householdOf } from "@/lib/server/play/devices";
import { practicePlays } from "@/lib/server/play/games";
import { seatPlayer } from "@/lib/server/play/players";
import { unguessable } from "@/lib/server/random";
import { sourceQuiz } from "@/lib/server/show/shows";
import { events, plays } from "@/lib/server/tables/play";
import { isAllGeneral, packsBehind } from "@/lib/show/setup/general";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import { duePilesOf, missedCountsOf, triesOf } from "./missed";

interface Visitor {
  deviceId: string | undefined;
  /** Set when an author is signed in, who may also play their private quizzes. */
  authorId: string | undefined;
}

export function learnersOn(
  db: Database,
  { deviceId, authorId }: Visitor,
  offered: OfferedQuiz[],
  now = Date.now(),
): Learner[] {
  return membersOn(db, deviceId, now).map((member) => {
    const counts = metCountsOf(db, member.playerId);
    const met = offered.map((quiz) => {
      const parts = isAllGeneral(quiz.id) ? packsBehind(quiz.id, offered) : [quiz];
      return [quiz.id, parts.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0)] as const;
    });
    const missed = missedCountsOf(db, member.playerId, authorId, now);
    return { ...member, missed, met: Object.fromEntries(met) };
  });
}

function pilesFor(
  db: Database,
  quizId: string | null,
  playerId: string | undefined,
  authorId: string | undefined,
  now: number,
): Result<Pile[], PracticeRefusal> {
  if (quizId === null) {
    const piles = playerId ? duePilesOf(db, playerId, authorId, now) : [];
    return piles.length > 0 ? ok(piles) : refuse("nothingMissed");
  }
  const source = sourceQuiz(db, quizId, authorId);
  if (!source) return refuse("quizGone");
  const { questions } = source.snapshot;
  return questions.length > 0 ? ok([{ ...source, questions }]) : refuse("emptyQuiz");
}

/** Deletes a player's unstarted practices, so that a stray tap does not stay under "Continue". */
function dropUntouched(db: Database, householdId: string, playerId: string): void {
  const moves = db.select().from(events).where(eq(events.playId, plays.id));
  const ours = and(eq(plays.groupId, householdId), eq(plays.game, practicePlays.game.name));
  const untouched = db
    .select()
    .from(plays)
    .where(and(ours, notExists(moves)))
    .all();
  for (const { id, setup } of untouched) {
    if (setup.playerId === playerId) db.delete(plays).where(eq(plays.id, id)).run();
  }
}

/** Deals a sitting, gives it to the device that asked, and returns its id. */
export function startPractice(
  db: Database,
  { who, quizId, helps }: PracticeOrder,
  { deviceId, authorId }: Visitor & { deviceId: string },
  now: number,
): Result<string, PracticeRefusal> {
  const name = "name" in who ? who.name : "";
  if (isLongerThan(name, LIMITS.playerName)) {
    return refuse("nameTooLong", { limit: LIMITS.playerName });
  }
  const member = membersOn(db, deviceId, now).find((one) =>
    "name" in who ? foldText(one.name) === foldText(name) : one.playerId === who.playerId,
  );
  if (!member && "playerId" in who) return refuse("playerGone");
  const piles = pilesFor(db, quizId, member?.playerId, authorId, now);
  if (!piles.ok) return piles;

  return transaction(db, () => {
    const householdId = householdOf(db, deviceId, now);
    const playerId = member?.playerId ?? (name ? memberNamed(db, householdId, name, now) : null);
    const questions = piles.value.flatMap((pile) => pile.questions);
    const known = familiarityOf(db, playerId ?? "", questions);
    const sitter = { known, helps, length: sittingLength(member) };
    const dealt = dealPractice(piles.value, sitter, unguessable);
    if (playerId) dropUntouched(db, householdId, playerId);
    const playId = practicePlays.create(
      db,
      householdId,
      { ...dealt, playerId, quizId, helps },
      now,
    );
    if (playerId) seatPlayer(db, playId, playerId);
    grantRole(db, playId, deviceId, "player");
    return ok(playId);
  });
}

/** Each question of a sitting, and what its answer did. */
export function reviewOfPractice(
  db: Database,
  playId: string,
  { playerId, round }: PracticeState,
): ReviewedQuestion[] {
  const triesAt = triesOf(db, playerId ?? "", round.questions);
  return revealAll(round).map((revealed, step) => {
    const tries = triesAt.get(round.questions[step]?.id ?? "") ?? [];
    const at = tries.find((made) => made.playId === playId)?.at ?? 0;
    return {
      ...revealed,
      fate: fateOf({ at, wasRight: isSurelyRight(revealed.outcome) }, tries),
    };
  });
}
