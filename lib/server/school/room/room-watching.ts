import type { Seen } from "@/lib/play/game";
import { uncountedLate } from "@/lib/play/marks/outcome";
import type { Reach } from "@/lib/play/marks/ruling";
import { countWaiting } from "@/lib/play/marks/waiting";
import { activityOf } from "@/lib/school/activity/activities";
import type { AttemptClock } from "@/lib/school/activity/activity";
import { isFinished } from "@/lib/school/pupil/pupil-view";
import { bestOf, countAnswered, ranksOf } from "@/lib/school/results/marks";
import { faceOf, placesShown, secondsFor } from "@/lib/school/room/face";
import type { Room } from "@/lib/school/room/room";
import type { BoardLine, PupilLine, ProjectorView, TeacherView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import type { Once } from "@/lib/server/http/live";
import { playTime } from "@/lib/server/play/heartbeat";
import { waitingLines } from "@/lib/server/school/join/letting-in";
import { successorOf } from "@/lib/server/school/join/seat-moving";
import { attemptsIn, byPupil } from "@/lib/server/school/pupil/attempts";
import type { CurrentAttempt } from "@/lib/server/school/pupil/attempts";
import { isOnline, unheardMs } from "@/lib/server/school/pupil/presence";
import { absentFrom } from "./pupils";
import { everySeatIn } from "./room-seats";
import type { RoomSeat } from "./room-seats";
import { findRoom } from "./rooms";
import type { CurrentRoom } from "./stored-rooms";

function statusOf(room: Room, latest: CurrentAttempt | undefined): PupilLine["status"] {
  if (!latest) return "waiting";
  if (isFinished(latest)) return "finished";
  return room.isPaused || latest.clock?.isPaused ? "paused" : "playing";
}

/** In a round only the last answer can be late. In a test any can, and may have several wordings. */
function lateIn(room: Room, { attemptId, outcomes, script }: CurrentAttempt): Reach[] {
  const { isRound } = activityOf(room).facts;
  return outcomes.flatMap((outcome, step) => {
    const late = uncountedLate(outcome);
    if (!late || late.isDropped || (isRound && step < outcomes.length - 1)) return [];
    const questionId = script.steps[step]?.questionId;
    return { attemptId, questionId, ...(!isRound && { wording: late.wording }) };
  });
}

function lineOf(
  { id: roomId, state: room, className }: CurrentRoom,
  seat: RoomSeat,
  own: CurrentAttempt[],
  now: number,
): PupilLine {
  const { playerId, name, seatCode, extraTime, forgiving } = seat;
  const latest = own.at(-1);
  const clock = latest?.clock;
  const mayGetTime = latest && clock?.wantsTime && room.closedAt === undefined;
  const isOpenTest = room.task.kind === "test" && room.closedAt === undefined;
  return {
    playerId,
    name,
    seatCode,
    extraTime,
    forgiving,
    // Erasing takes a pupil's code too, which does not make them a guest.
    isGuest: className !== null && seat.code === null && name !== "",
    status: statusOf(room, latest),
    isOnline: isOnline({ roomId, playerId }, now),
    attempts: own.length,
    answered: latest ? countAnswered(latest) : 0,
    msLeft: clock?.msLeft ?? null,
    score: bestOf(own)?.sureScore ?? 0,
    offlineMs: mayGetTime ? clock.offlineMs + unheardMs(roomId, latest, now) : 0,
    late: latest ? lateIn(room, latest) : [],
    mayCarryOn: isOpenTest && latest?.endReason === "handedIn" && !latest.isOnPaper,
    isOnPaper: latest?.isOnPaper === true,
  };
}

/** The clock of whoever began first, without extra time, which the class must not see. */
function classClock(
  room: Room,
  clocks: AttemptClock[],
): Pick<ProjectorView, "msLeft" | "isTicking"> {
  const seconds = secondsFor(room, false);
  if (seconds === null || room.settings.homework) return { msLeft: null, isTicking: false };
  const going = clocks.filter(({ wantsTime }) => wantsTime);
  const used = Math.max(0, ...going.map(({ usedMs }) => usedMs));
  const isTicking = going.some((clock) => clock.isTicking);
  return { msLeft: Math.max(0, seconds * 1000 - used), isTicking };
}

function boardOf(room: Room, pupils: PupilLine[]): BoardLine[] {
  const begun = pupils.filter(({ attempts }) => attempts > 0);
  const ranks = ranksOf(begun.map(({ score }) => score));
  const places = placesShown(room);
  const lines = begun
    .map(({ playerId, name, score }) => ({ playerId, name, score, rank: ranks.get(score) ?? 0 }))
    .sort((one, other) => one.rank - other.rank);
  // All who tie for the last place shown are listed, unless they have no points.
  return lines.filter(({ rank, score }) => places === Infinity || (rank <= places && score > 0));
}

export function seenByTeacher(db: Database, room: CurrentRoom, now: number): Seen<TeacherView> {
  const seats = everySeatIn(db, room.id);
  const seated = seats.filter(({ isRemoved }) => !isRemoved);
  const attempts = byPupil(attemptsIn(db, room, now));
  const pupils = seated.map((seat) => lineOf(room, seat, attempts.get(seat.playerId) ?? [], now));
  const clocks = seated.flatMap(({ playerId }) => attempts.get(playerId)?.at(-1)?.clock ?? []);
  const waiting = waitingLines(db, room, now);
  const view = {
    room: faceOf(room, now),
    names: pupils.map(({ name }) => name),
    waitingCount: waiting.length,
    ...classClock(room.state, clocks),
    playing: pupils.filter(({ status }) => status === "playing" || status === "paused").length,
    finished: pupils.filter(({ status }) => status === "finished").length,
    answered: pupils.reduce((sum, { answered }) => sum + answered, 0),
    board: boardOf(room.state, pupils),
    pupils,
    toMark: countWaiting(seated.flatMap(({ playerId }) => attempts.get(playerId) ?? [])),
    absent: absentFrom(db, room, seats),
    waiting,
    removed: seats
      .filter(({ isRemoved }) => isRemoved)
      .map((seat) => ({
        playerId: seat.playerId,
        name: seat.name,
        hasSuccessor: successorOf(seat, seats) !== undefined,
      })),
  };
  return { version: room.version, view };
}

/** The teacher's view now, worked out once and shared with all screens. */
export function watchRoom(db: Database, roomId: string, once: Once): Seen<TeacherView> | undefined {
  return once("watched", () => {
    const now = playTime(db);
    const room = findRoom(db, roomId, now);
    return room && seenByTeacher(db, room, now);
  });
}

/** Copies field by field, so that nothing added for the teacher reaches the projector. */
export function seenOnProjector({ version, view }: Seen<TeacherView>): Seen<ProjectorView> {
  const { room, names, waitingCount, msLeft, isTicking, playing, finished, answered, board } = view;
  const progress = { playing, finished, answered };
  const toMark = board.length > 0 ? view.toMark : 0;
  return {
    version,
    view: { room, names, waitingCount, msLeft, isTicking, ...progress, board, toMark },
  };
}
