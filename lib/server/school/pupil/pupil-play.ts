import type { Locale } from "@/lib/i18n/locales";
import type { Seen } from "@/lib/play/game";
import { activityOf } from "@/lib/school/activity/activities";
import { knownToPupil, mayBegin, viewPupil } from "@/lib/school/pupil/pupil-view";
import { phaseOf } from "@/lib/school/room/room";
import type { PupilMove, PupilView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import { announce, newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { aliasesOf } from "@/lib/server/play/aliases";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { seatOn } from "@/lib/server/school/room/room-seats";
import type { ShownSeat } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { questionsAtStakeInClass } from "./at-stake";
import { attemptsOf, beginAttempt } from "./attempts";
import type { CurrentAttempt } from "./attempts";
import { isOnline, notePresence, recordUnheard } from "./presence";

/** Who is asking. It names the pupil, so that a shared tablet's queued move is not another's. */
export interface Visit {
  roomId: string;
  playerId: string;
  deviceId: string | undefined;
  locale: Locale;
}

interface Desk {
  room: CurrentRoom;
  seat: ShownSeat;
}

function deskOf(db: Database, visit: Visit, now: number): Desk | undefined {
  const seat = seatOn(db, visit.roomId, visit.deviceId);
  if (!seat) return undefined;
  // A guest's page keeps using the guest's id after the teacher has merged them with a pupil.
  const isTheirs =
    seat.playerId === visit.playerId || aliasesOf(db, seat.playerId).includes(visit.playerId);
  const room = isTheirs ? findRoom(db, visit.roomId, now) : undefined;
  return room && { room, seat };
}

function seenAt(
  db: Database,
  { room, seat }: Desk,
  all: CurrentAttempt[],
  locale: Locale,
  now: number,
  once: Once,
): Seen<PupilView> {
  const attempts = knownToPupil(room.state, all);
  // Marks from paper can be cleared, and a version must never fall.
  const lasting = all.filter(({ isOnPaper }) => !isOnPaper);
  const rank = (): number | undefined =>
    once("marks", () => marksIn(db, room, now)).find(({ playerId }) => playerId === seat.playerId)
      ?.sureRank;
  let ids: Set<string> | undefined;
  const atStake = (): Set<string> =>
    (ids ??= questionsAtStakeInClass(db, room, seat, attempts, now));
  return {
    version: lasting.reduce((sum, { version }) => sum + version + 1, room.version),
    view: viewPupil({ room, seat, attempts, rank, atStake, locale }, now),
  };
}

/** A pupil's view for a stream. It notes no presence, since a dead stream can stay open. */
export function seenByPupil(
  db: Database,
  visit: Visit,
  now: number,
  once: Once,
): Seen<PupilView> | undefined {
  const desk = deskOf(db, visit, now);
  if (!desk) return undefined;
  const attempts = attemptsOf(db, desk.room, desk.seat.playerId, now);
  return seenAt(db, desk, attempts, visit.locale, now, once);
}

function attemptsAfter(
  db: Database,
  { room, seat }: Desk,
  sent: PupilMove | undefined,
  now: number,
): CurrentAttempt[] {
  const { playerId } = seat;
  if (sent?.type === "begin") {
    const before = attemptsOf(db, room, playerId, now);
    const own = knownToPupil(room.state, before);
    if (sent.number !== own.length + 1 || !mayBegin(room.state, own, now)) return before;
    const onPaper = before.findLast(({ isOnPaper }) => isOnPaper);
    beginAttempt(db, room, seat, sent.number, now, onPaper?.attemptId);
    return attemptsOf(db, room, playerId, now);
  }
  const activity = activityOf(room.state);
  const isHeld = ["paused", "closed"].includes(phaseOf(room.state, now));
  const isTaken = sent?.type === activity.facts.kind && (!isHeld || activity.isAnswer(sent.move));
  return attemptsOf(db, room, playerId, now, isTaken ? sent : undefined);
}

/** A pupil's request: a look, or a move, which is on disk by the time that this returns. */
export function visitRoom(
  db: Database,
  visit: Visit,
  move: PupilMove | undefined,
  now: number,
): Seen<PupilView> | undefined {
  const desk = deskOf(db, visit, now);
  if (!desk) return undefined;
  const seat = { roomId: visit.roomId, playerId: desk.seat.playerId };
  const attempts = attemptsAfter(db, desk, move, now);
  const refusal = attempts.find((attempt) => attempt.refusal)?.refusal;
  const latest = attempts.pop();
  if (latest) attempts.push(recordUnheard(db, desk.room, latest, now));
  if (move || !isOnline(seat, now)) announce(visit.roomId, "watchers");
  notePresence(seat, attempts.at(-1), now);
  const seen = seenAt(db, desk, attempts, visit.locale, now, newOnce());
  return refusal ? { ...seen, refusal } : seen;
}
