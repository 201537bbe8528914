import { tidyCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { CODE_LENGTH } from "@/lib/school/join/names";
import type { Database } from "@/lib/server/database";
import { isOwnNight } from "@/lib/server/family/night/nights";
import { guess } from "@/lib/server/http/guessing";
import { findRoom } from "@/lib/server/school/room/rooms";
import { roomWithCode } from "@/lib/server/school/room/stored-rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { likelySeat, seatsHeldBy } from "./held-seats";
import { claimByCode, joinRoom, seatPupil } from "./joining";
import type { Claim, Joiner, JoinRefusal } from "./joining";
import { withdrawRequest } from "./seat-requests";

/** A quiz night has no class or teacher, so these are said there in other words. */
const AT_A_NIGHT = {
  nameTaken: "nameAtNight",
  wrongPersonalCode: "wrongSeatCode",
  roomLocked: "nightLocked",
  roomClosed: "nightOver",
  roomFull: "nightFull",
} as const;

export type KnockRefusal =
  | (typeof AT_A_NIGHT)[keyof typeof AT_A_NIGHT]
  | JoinRefusal
  | "noCode"
  | "noSuchRoom"
  | "notARoomCode"
  | "roomGone"
  | "tooManyTries"
  | "tooManyNew";

export interface Knock extends Joiner {
  address: string;
  /** By its link, or by the code that was typed. */
  room: { id: string } | { code: string };
  /** Used instead of the name, unless it is empty. */
  personalCode: string;
}

export interface Entry {
  roomId: string;
  /** Undefined while the device waits for the teacher, or must confirm which pupil is using it. */
  playerId: string | undefined;
}

/** The refusal that a room's own door gives. */
export function refusalAt({ ownerId }: CurrentRoom, code: KnockRefusal): KnockRefusal {
  const reworded: Partial<Record<KnockRefusal, KnockRefusal>> = ownerId === null ? AT_A_NIGHT : {};
  return reworded[code] ?? code;
}

/** Looks only among the device's own seats, classes and quiz nights, so it tells a stranger nothing. */
export function ownRoomWithCode(
  db: Database,
  deviceId: string | undefined,
  typed: string,
): string | undefined {
  const seat = seatsHeldBy(db, deviceId).find(({ roomCode }) => roomCode === tidyCode(typed));
  if (seat) return seat.roomId;
  const room = roomWithCode(db, typed);
  return room && (isOwnNight(db, room, deviceId) || likelySeat(db, room, deviceId))
    ? room.id
    : undefined;
}

function roomFor(db: Database, knock: Knock, now: number): Result<CurrentRoom, KnockRefusal> {
  const found = (roomId: string): Result<CurrentRoom, KnockRefusal> => {
    const room = findRoom(db, roomId, now);
    return room ? ok(room) : refuse("roomGone");
  };
  if ("id" in knock.room) return found(knock.room.id);
  const { code } = knock.room;
  if (tidyCode(code) === "") return refuse("noCode");
  // A personal code alone opens nothing, or a guess could hit any pupil on the server.
  if (tidyCode(code).length === CODE_LENGTH.personal)
    return refuse("notARoomCode", { length: CODE_LENGTH.room });
  const ownId = ownRoomWithCode(db, knock.deviceId, code);
  if (ownId) return found(ownId);
  return guess(knock, now, () => {
    const stored = roomWithCode(db, code);
    return stored ? found(stored.id) : refuse("noSuchRoom", { length: CODE_LENGTH.room });
  });
}

function claimOf(
  db: Database,
  room: CurrentRoom,
  knock: Knock,
  now: number,
): Result<Claim | undefined, KnockRefusal> {
  if (tidyCode(knock.personalCode) === "") return ok(undefined);
  return guess(knock, now, () => {
    const claim = claimByCode(db, room, knock.personalCode);
    return claim ? ok(claim) : refuse("wrongPersonalCode");
  });
}

function enter(
  db: Database,
  room: CurrentRoom,
  knock: Knock,
  now: number,
): Result<Entry, KnockRefusal> {
  const { deviceId } = knock;
  const claimed = claimOf(db, room, knock, now);
  if (!claimed.ok) return claimed;
  const [claim, likely] = [claimed.value, likelySeat(db, room, deviceId)];
  if (likely && likely.playerId !== claim?.playerId) {
    withdrawRequest(db, room.id, deviceId);
    return ok({ roomId: room.id, playerId: undefined });
  }
  const seated = claim ? seatPupil(db, room, claim, deviceId, now) : joinRoom(db, room, knock, now);
  return seated.ok ? ok({ roomId: room.id, playerId: seated.value }) : seated;
}

/** Lets a pupil in by name or by personal code, and slows down whoever guesses at codes. */
export function enterRoom(db: Database, knock: Knock, now: number): Result<Entry, KnockRefusal> {
  const room = roomFor(db, knock, now);
  if (!room.ok) return room;
  const entry = enter(db, room.value, knock, now);
  if (entry.ok) return entry;
  return {
    ok: false,
    refusal: { ...entry.refusal, code: refusalAt(room.value, entry.refusal.code) },
  };
}
