import type { Seen } from "@/lib/play/game";
import type { Locale } from "@/lib/i18n/locales";
import { isResponse } from "@/lib/play/marks/outcome";
import { isDropped } from "@/lib/play/marks/ruling";
import { activityOf, itemIdsIn } from "@/lib/school/activity/activities";
import type { PaperVersion, TestTask } from "@/lib/school/activity/task";
import { inNameOrder } from "@/lib/school/classes/class";
import type { GridRow, PaperGrid } from "@/lib/school/paper-marks/grid";
import { isAnswer } from "@/lib/school/results/answered";
import { bestOf, outcomesById } from "@/lib/school/results/marks";
import type { Room } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { attemptsIn, byPupil } from "@/lib/server/school/pupil/attempts";
import type { CurrentAttempt } from "@/lib/server/school/pupil/attempts";
import { pupilsIn } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

export type TestRoom = CurrentRoom & { state: Room & { task: TestTask } };

export function findOwnTest(
  db: Database,
  authorId: string,
  roomId: string,
  now: number,
): TestRoom | undefined {
  const room = findOwnRoom(db, authorId, roomId, now);
  return room?.state.task.kind === "test" ? (room as TestRoom) : undefined;
}

/** Clearing a row deletes its events, so views are ordered by a clock that never runs back. */
export function gridVersion(): number {
  return performance.timeOrigin + performance.now();
}

export function versionsIn({ printed, questions }: TestTask): PaperVersion[] {
  const numbering = questions.map((_, question) => ({ question, label: String(question + 1) }));
  return printed?.versions ?? [{ numbering }];
}

/** The class's list and the room's guests, without those who were removed from the room. */
export function pupilsOnGrid(db: Database, room: CurrentRoom): Pupil[] {
  const seats = everySeatIn(db, room.id);
  const removed = new Set(seats.flatMap(({ playerId, isRemoved }) => (isRemoved ? playerId : [])));
  const listed = pupilsIn(db, room.groupId).filter(({ code }) => code !== null);
  const guests = seats.filter(({ code, name }) => code === null && name !== "");
  return [...listed, ...guests].filter(({ playerId }) => !removed.has(playerId));
}

export function rowOf(room: Room, pupil: Pupil, attempts: CurrentAttempt[]): GridRow {
  const best = bestOf(attempts);
  const reached = best && outcomesById(best);
  const responses = itemIdsIn(room).map((id) => {
    const outcome = reached?.get(id);
    return outcome && isResponse(outcome) ? outcome : undefined;
  });
  const answered = responses.flatMap((one, at) => (one && isAnswer(one) ? at : []));
  return {
    playerId: pupil.playerId,
    name: pupil.name,
    isGuest: pupil.code === null,
    isOnScreen: best !== undefined && !best.isOnPaper,
    version: best?.paperVersion,
    marks: responses.map((one) => (one ? (one.kind === "late" ? 0 : one.grade.marks) : null)),
    answered,
    waiting: answered.filter((at) => responses[at]?.grade.close),
  };
}

export function seenGrid(
  db: Database,
  room: TestRoom,
  locale: Locale,
  now: number,
): Seen<PaperGrid> {
  const { state } = room;
  const [pupils, attempts] = [pupilsOnGrid(db, room), byPupil(attemptsIn(db, room, now))];
  const listed = pupils.filter(({ code }) => code !== null);
  const inOrder = [...inNameOrder(listed, locale), ...pupils.filter(({ code }) => code === null)];
  const questions = activityOf(state)
    .items(state, locale)
    .map(({ id, text, answer: key, language, marks: outOf }) => ({
      text,
      key,
      language,
      outOf,
      isDropped: isDropped(state.rulings, id),
    }));
  const view = {
    roomId: room.id,
    name: room.name,
    className: room.className,
    isReleased: state.isReleased,
    isOnPaper: state.task.isOnPaper === true,
    paperCode: state.task.printed?.code,
    questions,
    versions: versionsIn(state.task),
    rows: inOrder.map((pupil) => rowOf(state, pupil, attempts.get(pupil.playerId) ?? [])),
  };
  return { version: gridVersion(), view };
}
