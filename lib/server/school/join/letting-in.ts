import { collect } from "@/lib/common/collect";
import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import { nameKey } from "@/lib/school/join/names";
import { isPlain } from "@/lib/school/join/waiting";
import type { DoorMove, DoorView, WaitingLine } from "@/lib/school/join/waiting";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { welcomeToNight } from "@/lib/server/family/night/welcome";
import { isPaperSeat } from "@/lib/server/school/paper-marks/paper-seats";
import { pupilsBegunIn } from "@/lib/server/school/pupil/attempts";
import { addPupil, pupilsIn } from "@/lib/server/school/room/pupils";
import {
  addSeat,
  everySeatIn,
  seatOn,
  placesLeftIn,
  setRemoved,
} from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { lastPupilsOn, showSeat } from "./seat-devices";
import { setSeatApart } from "./seat-moving";
import { requestFrom, requestsIn, withdrawRequest } from "./seat-requests";
import type { SeatRequest } from "./seat-requests";

interface Waiting {
  line: WaitingLine;
  deviceId: string;
  /** Undefined for somebody new to the class or room. */
  playerId: string | undefined;
  seat: RoomSeat | undefined;
}

function waitingAt(db: Database, room: CurrentRoom, now: number): Waiting[] {
  const requests = requestsIn(db, room.id);
  if (requests.length === 0) return [];
  const [known, seats] = [pupilsIn(db, room.groupId), everySeatIn(db, room.id)];
  const [lastPupils, begun] = [lastPupilsOn(db, room.id), pupilsBegunIn(db, room.id)];
  const hasList = known.some(({ code }) => code !== null);
  const present = seats.filter(({ isRemoved }) => !isRemoved);
  const namesakes = collect([...present, ...known], ({ name }) => nameKey(name));
  const claims = requests.map((request) => {
    const pupil =
      known.find(({ playerId }) => playerId === request.playerId) ??
      namesakes.get(nameKey(request.name))?.[0];
    return { request, pupil, about: pupil?.playerId ?? nameKey(request.name) };
  });
  const rivals = collect(claims, ({ about }) => about);

  return claims.map(({ request: { id, number, name, deviceId }, pupil, about }) => {
    const seat = seats.find(({ playerId }) => playerId === pupil?.playerId);
    const former = lastPupils.get(deviceId);
    const isFree = seat?.isRemoved === false && isPaperSeat(db, room, seat.playerId, now);
    const doubtOf = (): WaitingLine["doubt"] => {
      if (seat && !isFree) return seat.isRemoved ? "removed" : "inUse";
      if (hasList && !pupil?.code) return "stranger";
      return (rivals.get(about)?.length ?? 0) > 1 ? "contested" : undefined;
    };
    const line = {
      requestId: id,
      number,
      name: pupil?.name ?? name,
      isListed: Boolean(pupil?.code),
      doubt: doubtOf(),
      formerName: former?.playerId === pupil?.playerId ? undefined : former?.name,
      hasAnswers: begun.has(about) && !isFree,
    };
    return { line, deviceId, playerId: pupil?.playerId, seat };
  });
}

export function waitingLines(db: Database, room: CurrentRoom, now: number): WaitingLine[] {
  return waitingAt(db, room, now).map(({ line }) => line);
}

function letIn(
  db: Database,
  room: CurrentRoom,
  { line, deviceId, seat, ...waiting }: Waiting,
  isAfresh: boolean,
  now: number,
): void {
  const playerId = waiting.playerId ?? addPupil(db, room.groupId, line.name, null, now);
  if (seat && isAfresh) setSeatApart(db, room, seat, now);
  if (seat && !isAfresh) setRemoved(db, room.id, playerId, false);
  else addSeat(db, room.id, playerId);
  showSeat(db, { roomId: room.id, playerId, deviceId }, "teacher", now);
  if (!seat) welcomeToNight(db, room, { playerId, name: line.name, deviceId }, now);
}

/** A request that has gone in the meantime is passed over, so a double press does no harm. */
export function answerDoor(
  db: Database,
  room: CurrentRoom,
  move: DoorMove,
  now: number,
): Refusal | undefined {
  const meant = waitingAt(db, room, now).filter(({ line }) =>
    move.type === "letAllIn"
      ? move.requestIds.includes(line.requestId) && isPlain(line)
      : move.requestId === line.requestId,
  );
  let free = placesLeftIn(db, room);
  for (const waiting of meant) {
    if (move.type === "turnAway") {
      withdrawRequest(db, room.id, waiting.deviceId);
      continue;
    }
    if (waiting.seat?.isRemoved !== false) free -= 1;
    if (free < 0) return { code: "roomFull", values: { limit: ROOM.mostPupils } };
    letIn(db, room, waiting, move.type === "letIn" && move.isAfresh, now);
  }
  return undefined;
}

/** Undefined once the device has been turned away, or the room has closed. */
export function seenAtDoor(
  db: Database,
  roomId: string,
  deviceId: string | undefined,
  now: number,
): Seen<DoorView> | undefined {
  if (!findRoom(db, roomId, now)) return undefined;
  if (seatOn(db, roomId, deviceId)) return { version: 1, view: { isLetIn: true } };
  return requestFrom(db, roomId, deviceId) && { version: 0, view: { isLetIn: false } };
}

/** A personal code ends the wait, except for a pupil whom the teacher has removed. */
export function mayUseCode(db: Database, { roomId, playerId }: SeatRequest): boolean {
  return !everySeatIn(db, roomId).some((seat) => seat.playerId === playerId && seat.isRemoved);
}
