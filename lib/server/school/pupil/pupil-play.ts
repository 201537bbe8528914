import type { Seen } from "@/lib/play/game";
import type { Refusal } from "@/lib/common/result";
import type { Locale } from "@/lib/i18n/locales";
import { mayBegin, viewPupil } from "@/lib/school/pupil/pupil-view";
import { phaseOf } from "@/lib/school/room/room";
import type { PupilMove, PupilView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import { announce, newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { aliasesOf } from "@/lib/server/play/aliases";
import { attemptPlays, missionPlays } from "@/lib/server/play/games";
import { attemptsOf, beginAttempt } from "./attempts";
import type { CurrentAttempt } from "./attempts";
import { isOnline, notePresence, recordUnheard } from "./presence";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { seatOn } from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

/** Who is asking. The pupil is named, so that a move left on a shared tablet is never another's. */
export interface Visit {
  roomId: string;
  playerId: string;
  deviceId: string | undefined;
  locale: Locale;
}

interface Desk {
  room: CurrentRoom;
  seat: RoomSeat;
  attempts: CurrentAttempt[];
}

function deskOf(db: Database, visit: Visit, now: number): Desk | undefined {
  const seat = seatOn(db, visit.roomId, visit.deviceId);
  if (!seat) return undefined;
  // A guest's page goes on under the guest's id after the teacher has said who they really are.
  const isTheirs =
    seat.playerId === visit.playerId || aliasesOf(db, seat.playerId).includes(visit.playerId);
  const room = isTheirs ? findRoom(db, visit.roomId, now) : undefined;
  return room && { room, seat, attempts: attemptsOf(db, room, seat.playerId, now) };
}

function seenAt(
  db: Database,
  desk: Desk,
  locale: Locale,
  now: number,
  once: Once,
): Seen<PupilView> {
  const { room, seat, attempts } = desk;
  const rank = (): number | undefined =>
    once("marks", () => marksIn(db, room, now)).find(({ playerId }) => playerId === seat.playerId)
      ?.rank;
  return {
    version: attempts.reduce((sum, { version }) => sum + version + 1, room.version),
    view: viewPupil({ room, seat, attempts, rank, locale }, now),
  };
}

/** For a stream, whose being open is no sign that anybody is there. */
export function seenByPupil(
  db: Database,
  visit: Visit,
  now: number,
  once: Once,
): Seen<PupilView> | undefined {
  const desk = deskOf(db, visit, now);
  return desk && seenAt(db, desk, visit.locale, now, once);
}

function makeMove(db: Database, desk: Desk, move: PupilMove, now: number): Refusal | undefined {
  const { room, seat, attempts } = desk;
  if (move.type === "begin") {
    const isNext = move.number === attempts.length + 1 && mayBegin(room.state, attempts, now);
    if (isNext) beginAttempt(db, room, seat, move.number, now);
    return undefined;
  }
  if (move.type !== room.state.task.kind) return undefined;
  if (!attempts.some(({ attemptId }) => attemptId === move.attemptId)) return undefined;
  // An answer is always taken, since it may have been on its way. Nothing else leads on.
  const isHeld = ["paused", "closed"].includes(phaseOf(room.state, now));
  if (isHeld && !["answer", "choose", "endWave"].includes(move.move.type)) return undefined;
  return move.type === "quiz"
    ? attemptPlays.advance(db, move.attemptId, "player", move.move, now).refusal
    : missionPlays.advance(db, move.attemptId, "player", move.move, now).refusal;
}

/** Asks the judge what the move would ask, and stores nothing of it. */
export function rehearseAnswer(db: Database, visit: Visit, move: PupilMove, now: number): void {
  if (move.type !== "quiz" || move.move.type !== "answer") return;
  const own = deskOf(db, visit, now)?.attempts ?? [];
  const play = own.find(({ attemptId }) => attemptId === move.attemptId)?.play;
  if (play?.kind === "quiz") attemptPlays.game.rules.decide(play.state, move.move, "player", now);
}

/** A pupil's request: a look, or a move, which is on disk by the time that this returns. */
export function visitRoom(
  db: Database,
  visit: Visit,
  move: PupilMove | undefined,
  now: number,
): Seen<PupilView> | undefined {
  const before = deskOf(db, visit, now);
  if (!before) return undefined;
  const seat = { roomId: visit.roomId, playerId: before.seat.playerId };
  if (move || !isOnline(seat, now)) announce(visit.roomId, "watchers");
  const wasSilent = recordUnheard(db, seat, before.attempts.at(-1), now);
  const refusal = move && makeMove(db, before, move, now);
  const attempts =
    move || wasSilent ? attemptsOf(db, before.room, seat.playerId, now) : before.attempts;
  notePresence(seat, attempts.at(-1), now);
  const seen = seenAt(db, { ...before, attempts }, visit.locale, now, newOnce());
  return refusal ? { ...seen, refusal } : seen;
}
