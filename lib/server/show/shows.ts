import { isNull } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { localeForTag } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { Translator } from "@/lib/i18n/translator";
import { againstClock } from "@/lib/quiz/types/types";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { familiarityOf } from "@/lib/server/family/household/encounters";
import { lastTouched } from "@/lib/server/play/abandoned";
import { findPlay, grantRole, householdOf } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { findPlayer, seatPlayer, seatsOf } from "@/lib/server/play/players";
import { snapshotOf } from "@/lib/server/play/snapshots";
import { findQuiz, playableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { unguessable } from "@/lib/server/random";
import { quizzes } from "@/lib/server/tables/quiz";
import { dealShow } from "@/lib/show/setup/deal";
import type { SourceQuiz } from "@/lib/show/setup/deal";
import { isAllGeneral, packsBehind, withAllGeneral } from "@/lib/show/setup/general";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import { controllingRole, quizOfEachRound } from "@/lib/show/setup/plan";
import type { ShowPlan } from "@/lib/show/setup/plan";
import { problemsWithPlan } from "@/lib/show/setup/problems";
import type { PlanProblemCode } from "@/lib/show/setup/problems";
import { bringScreensAlong, controllingRoleIn, EVENING_MS } from "./big-screens";
import { seatContender } from "./contenders";

export type StartRefusal =
  PlanProblemCode | "quizGone" | "emptyShare" | "notInControl" | "tooManyNew";

interface Starter {
  deviceId: string;
  /** Set when an author is signed in, who may also play their private quizzes. */
  authorId: string | undefined;
  /** The show that "Play again" was pressed on. The new one belongs to the same household. */
  againId?: string;
}

/** With `asks: "all"` it counts every question, as practice does, and not only those of a show. */
export function offeredQuizzes(
  db: Database,
  authorId: string | undefined,
  asks: "all" | "againstClock" = "againstClock",
): OfferedQuiz[] {
  const offered = selectQuizzes(db, playableBy(authorId)).map((quiz) => {
    const { id, name, kind, language, isOpen, isPack } = quiz;
    const questionCount = asks === "all" ? quiz.questionCount : quiz.clockQuestionCount;
    const leftOut = quiz.questionCount - questionCount;
    return {
      id,
      name,
      kind,
      language,
      questionCount,
      isOpen,
      isPack,
      ...(leftOut > 0 && { leftOut }),
    };
  });
  return withAllGeneral(offered, (language) => wordsIn(language)("setup.allGeneral"));
}

function wordsIn(language: string): Translator {
  return translatorFor(localeForTag(language) ?? "en");
}

/** A show asks only what suits its clock, for one point each. */
function forShow({ snapshot, ...source }: SourceQuiz): SourceQuiz {
  const questions = againstClock(snapshot.questions).map(({ marks, ...one }) => one);
  return { ...source, snapshot: { ...snapshot, questions } };
}

export function sourceQuiz(
  db: Database,
  quizId: string,
  authorId: string | undefined,
): SourceQuiz | undefined {
  if (!isAllGeneral(quizId)) {
    const quiz = findQuiz(db, quizId, playableBy(authorId));
    return quiz && { id: quizId, marking: quiz.marking, snapshot: snapshotOf(db, quiz) };
  }
  const packs = packsBehind(quizId, selectQuizzes(db, isNull(quizzes.ownerId)));
  if (!packs[0]) return undefined;
  const { language, marking } = packs[0];
  const questions = packs.flatMap((pack) => snapshotOf(db, pack).questions);
  const name = wordsIn(language)("setup.allGeneral");
  return { id: quizId, marking, snapshot: { name, language, questions } };
}

/**
 * The household of an earlier show, if this device may start the next one for it. Its own devices
 * may, and so may a guest's phone that has the controls, for the rest of that evening.
 */
export function householdToPlayAgain(
  db: Database,
  playId: string,
  deviceId: string | undefined,
  now: number,
): string | undefined {
  const play = findPlay(db, playId, deviceId);
  if (play?.game !== showPlays.game.name) return undefined;
  if (play.isAtHome) return play.groupId;
  const hasControls = play.role === controllingRoleIn(db, playId, now);
  return hasControls && now - lastTouched(db, playId) < EVENING_MS ? play.groupId : undefined;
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
  const whole = [...new Set(quizOfEachRound(plan))].map((id) =>
    sourceQuiz(db, id, starter.authorId),
  );
  if (!whole.every((source) => source !== undefined)) return refuse("quizGone");
  const sources = whole.map(forShow);

  const { deviceId, againId } = starter;
  return transaction(db, () => {
    const householdId = againId
      ? householdToPlayAgain(db, againId, deviceId, now)
      : householdOf(db, deviceId, now);
    if (!householdId) return refuse("notInControl");
    const questions = sources.flatMap(({ snapshot }) => snapshot.questions);
    const known = plan.contenders.map(({ name }) =>
      familiarityOf(db, findPlayer(db, householdId, name) ?? "", questions),
    );
    const dealt = dealShow(plan, sources, unguessable, known);
    if (!dealt.ok) return dealt;
    const contenders = plan.contenders.map((contender) =>
      seatContender(db, householdId, contender, now),
    );
    const playId = showPlays.create(
      db,
      householdId,
      { ...dealt.value, plan: { ...plan, contenders } },
      now,
    );
    contenders.forEach(({ playerId }, at) =>
      seatPlayer(db, playId, playerId, plan.contenders[at]?.occupation),
    );
    bringScreensAlong(db, playId, deviceId, now);
    grantRole(db, playId, deviceId, controllingRole(plan));
    return ok(playId);
  });
}

/** What an earlier show was set up with, for a device that may play it again. */
export function planOfShow(
  db: Database,
  playId: string,
  deviceId: string | undefined,
  now = playTime(db),
): ShowPlan | undefined {
  if (!householdToPlayAgain(db, playId, deviceId, now)) return undefined;
  const { plan } = showPlays.state(db, playId, now);
  const seats = seatsOf(db, playId);
  const contenders = plan.contenders.map(({ playerId, ...place }) => {
    const { name = "", occupation = "", portrait } = seats[playerId] ?? {};
    return { ...place, name, occupation, ...(!portrait && { isGuest: true }) };
  });
  return { ...plan, contenders };
}
