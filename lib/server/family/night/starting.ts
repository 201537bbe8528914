import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { shuffled } from "@/lib/common/random";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { NightOrder, NightQuiz, NightRefusal } from "@/lib/family/night/order";
import type { Familiarity } from "@/lib/play/round/encounters";
import { questionCountOf } from "@/lib/quiz/quiz";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { findHousehold, grantRole, householdOf } from "@/lib/server/play/devices";
import { snapshotOf } from "@/lib/server/play/snapshots";
import {
  findQuiz,
  isStarterPack,
  playableBy,
  readableBy,
  selectQuizzes,
} from "@/lib/server/quiz/quizzes";
import { unguessable } from "@/lib/server/random";
import { storeRoom } from "@/lib/server/school/opening/room-opening";
import { encounters } from "@/lib/server/tables/households";
import { players } from "@/lib/server/tables/play";
import { questions } from "@/lib/server/tables/quiz";
import { distance, setUpTogether } from "@/lib/server/together/setting-up";
import { canBeNearest, saysTieBreak } from "@/lib/together/nearest";
import { nightsOf, recordOf } from "./nights";

interface Visitor {
  deviceId: string | undefined;
  /** Set when an author is signed in, who may also play their private quizzes. */
  authorId: string | undefined;
}

/** When anybody in the household last met each question. A night counts whoever played it. */
function metBy(db: Database, householdId: string | undefined): Familiarity {
  if (!householdId) return new Map();
  const own = db.select({ id: players.id }).from(players).where(eq(players.groupId, householdId));
  const byPlayers = db
    .select({ id: encounters.questionId, at: sql<number>`max(${encounters.at})` })
    .from(encounters)
    .where(inArray(encounters.playerId, own))
    .groupBy(encounters.questionId)
    .all();
  const atNights = nightsOf(db, householdId).flatMap(
    (room) => recordOf(db, room.id)?.questionIds.map((id) => ({ id, at: room.createdAt })) ?? [],
  );
  const inOrder = [...byPlayers, ...atNights].sort((one, other) => one.at - other.at);
  return new Map(inOrder.map(({ id, at }) => [id, 1 + at]));
}

export function quizzesForNight(db: Database, { deviceId, authorId }: Visitor): NightQuiz[] {
  const metIds = JSON.stringify([...metBy(db, findHousehold(db, deviceId)).keys()]);
  const isMet = sql`${questions.id} in (select value from json_each(${metIds}))`;
  const counts = db
    .select({ quizId: questions.quizId, count: sql<number>`count(*)` })
    .from(questions)
    .where(and(isMet, isNull(questions.deletedAt)))
    .groupBy(questions.quizId)
    .all();
  const metCounts = new Map(counts.map(({ quizId, count }) => [quizId, count]));
  const readable = authorId ? selectQuizzes(db, readableBy(authorId)) : [];
  const printable = new Set(readable.map(({ id }) => id));
  return selectQuizzes(db, playableBy(authorId))
    .filter(({ questionCount }) => questionCount > 0)
    .map(({ id, name, kind, language, isPack, questionCount }) => ({
      id,
      name,
      kind,
      language,
      isPack,
      questionCount,
      freshCount: questionCount - (metCounts.get(id) ?? 0),
      mayPrint: printable.has(id),
    }));
}

function freshestFirst(among: Question[], met: Familiarity): Question[] {
  const weight = ({ id }: Question): number => met.get(id) ?? 0;
  return shuffled(among, unguessable).sort((one, other) => weight(one) - weight(other));
}

/** Cuts each quiz down to a round of its freshest questions, and its author's tie-breaks. */
function roundsFrom(whole: QuizSnapshot[], count: number, met: Familiarity): QuizSnapshot[] {
  const used = new Set<string>();
  return whole.flatMap((quiz) => {
    const left = quiz.questions.filter(({ id }) => !used.has(id));
    const usual = left.filter(({ text }) => !saysTieBreak(text));
    const spare = new Set(freshestFirst(usual, met).slice(count));
    const kept = left.filter((question) => !spare.has(question));
    for (const { id } of kept) used.add(id);
    return kept.length > 0 ? { ...quiz, questions: kept } : [];
  });
}

/** Few quizzes have a tie-break, so a large number is borrowed from the rounds' quizzes or a pack. */
function withTieBreak(
  db: Database,
  setup: RoomSetup,
  whole: QuizSnapshot[],
  met: Familiarity,
): RoomSetup {
  const { task, quizzes } = setup;
  const [first, ...others] = quizzes;
  if (task.kind !== "together" || task.tieBreaks.length > 0 || !first) return setup;
  const { language } = first;
  const dealt = new Set(task.questions.map(({ id }) => id));
  const packs = selectQuizzes(db, and(isStarterPack, playableBy(undefined)));
  const guesses = [...whole, ...packs.map((pack) => snapshotOf(db, pack))]
    .filter((quiz) => quiz.language === language)
    .flatMap((quiz) => quiz.questions)
    .filter((one) => !dealt.has(one.id) && !one.showChoices && /\d{3}/.test(one.answer))
    .filter((one) => canBeNearest(one, language, distance));
  const [guess] = freshestFirst(guesses, met);
  if (!guess) return setup;
  return {
    ...setup,
    task: { ...task, tieBreaks: [{ quiz: 0, id: guess.id, isNearest: true }] },
    quizzes: [{ ...first, questions: [...first.questions, guess] }, ...others],
  };
}

/** Deals a quiz night, gives its controls to the device that asked, and returns its room's id. */
export function startNight(
  db: Database,
  order: NightOrder & { name: string },
  { deviceId, authorId }: Visitor & { deviceId: string },
  now: number,
): Result<string, NightRefusal> {
  const { name, quizIds, count, options } = order;
  const found = quizIds.map((id) => findQuiz(db, id, playableBy(authorId)));
  if (!found.every((quiz) => quiz !== undefined)) return refuse("quizGone");
  if (questionCountOf(found) === 0) return refuse("noQuestions");
  const whole = found.map((quiz) => snapshotOf(db, quiz));
  // A room has one marking, so quizzes that disagree get the usual one.
  const [marking, another] = new Set(found.map((quiz) => quiz.marking));
  return transaction(db, () => {
    const householdId = householdOf(db, deviceId, now);
    const met = metBy(db, householdId);
    const dealt = setUpTogether(
      roundsFrom(whole, count, met),
      { kind: "together", quizIds, count, options },
      marking && !another ? marking : "standard",
    );
    const setup = withTieBreak(db, dealt, whole, met);
    const roomId = storeRoom(db, null, { name, householdId }, setup, now);
    grantRole(db, roomId, deviceId, "host");
    return ok(roomId);
  });
}
