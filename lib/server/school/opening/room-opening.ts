import { newCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { questionCountOf } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { drawQuestions, raceable } from "@/lib/school/activity/drawing";
import { isHeldOnPaper } from "@/lib/school/activity/task";
import { CODE_LENGTH } from "@/lib/school/join/names";
import { problemWith, ROOM } from "@/lib/school/room/settings";
import type { RoomPlan, RoomProblem } from "@/lib/school/room/settings";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { roomPlays } from "@/lib/server/play/games";
import { snapshotOf } from "@/lib/server/play/snapshots";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { newSeed, unguessable } from "@/lib/server/random";
import { isOwnClass, roomWithCode } from "@/lib/server/school/room/stored-rooms";
import { groups } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";
import { setUpTogether } from "@/lib/server/together/setting-up";
import { dealMission } from "@/lib/spacemaths/plan";

export type OpeningRefusal =
  RoomProblem | "quizGone" | "noQuestions" | "noneForClock" | "tooLongForPaper" | "classGone";

function dealRoom(
  db: Database,
  authorId: string,
  plan: RoomPlan,
): Result<RoomSetup, OpeningRefusal> {
  const { name, classId, task, ...settings } = plan;
  if (task.kind === "mission") {
    // Sums are untimed in a room, because the teacher's pause could not stop their clocks.
    const untimed = task.plan.kind === "mission" ? task.plan : { ...task.plan, timed: false };
    return ok({
      settings: { ...settings, seconds: null, answering: "typed", reveal: "atOnce" },
      task: { kind: "mission", plan: untimed, sums: dealMission(untimed, [], newSeed()) },
      quizzes: [],
    });
  }
  const quizIds = [...new Set(task.quizIds)];
  const found = quizIds.map((id) => findQuiz(db, id, readableBy(authorId)));
  if (!found.every((quiz) => quiz !== undefined)) return refuse("quizGone");
  if (questionCountOf(found) === 0) return refuse("noQuestions");
  const most = ROOM.mostQuestions;
  if (isHeldOnPaper(task) && questionCountOf(found) > most)
    return refuse("tooLongForPaper", { most });
  const whole = found.map((quiz) => snapshotOf(db, quiz));
  if (task.kind === "together") return ok(setUpTogether(whole, { ...task, quizIds }, plan.marking));
  const sources = task.kind === "test" ? whole : raceable(whole);
  const { quizzes, questions } = drawQuestions(sources, task.count, plan.answering, unguessable);
  if (questions.length === 0) return refuse("noneForClock");
  if (task.kind === "quiz") {
    const reveal = settings.reveal === "onRelease" ? "afterClose" : settings.reveal;
    return ok({
      settings: { ...settings, reveal },
      task: { kind: "quiz", quizIds, questions },
      quizzes,
    });
  }
  const { isShuffled, isOnPaper } = task;
  // A test is sat once, since its answers can be changed, and is never shown on a scoreboard.
  const homework = settings.homework && { ...settings.homework, attempts: 1 };
  return ok({
    settings: { ...settings, homework, reveal: "onRelease", scoreboard: "nobody" },
    task: { kind: "test", quizIds, questions, isShuffled, ...(isOnPaper && { isOnPaper }) },
    quizzes,
  });
}

function freeCode(db: Database): string {
  const code = newCode(CODE_LENGTH.room, unguessable);
  return roomWithCode(db, code) ? freeCode(db) : code;
}

/** Stores a dealt room and returns its id. One on paper is over at once, so it has no lobby. */
export function storeRoom(
  db: Database,
  authorId: string | null,
  { name, classId, householdId }: Pick<RoomPlan, "name" | "classId"> & { householdId?: string },
  setup: RoomSetup,
  now: number,
): string {
  return transaction(db, () => {
    const groupId = classId ?? newId();
    if (!classId) db.insert(groups).values({ id: groupId, kind: "room", createdAt: now }).run();
    const id = roomPlays.create(db, groupId, setup, now);
    db.insert(rooms)
      .values({
        id,
        ownerId: authorId,
        householdId,
        name,
        code: freeCode(db),
        projectorKey: newId(),
      })
      .run();
    if (isHeldOnPaper(setup.task))
      for (const type of ["start", "end"] as const)
        roomPlays.advance(db, id, "host", { type }, now);
    return id;
  });
}

/** Deals a room and returns its id. Without a name, it takes its first quiz's. */
export function openRoom(
  db: Database,
  authorId: string,
  plan: RoomPlan,
  now: number,
): Result<string, OpeningRefusal> {
  const problem = problemWith(plan, now);
  if (problem) return refuse(problem.code, problem.values);
  if (plan.classId && !isOwnClass(db, authorId, plan.classId)) return refuse("classGone");
  const setup = dealRoom(db, authorId, plan);
  if (!setup.ok) return setup;
  const name = plan.name || (setup.value.quizzes[0]?.name ?? "SpaceMaths");
  return ok(storeRoom(db, authorId, { ...plan, name }, setup.value, now));
}
