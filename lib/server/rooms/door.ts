import { tidyCode } from "@/lib/game/codes";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { CODE_LENGTH } from "@/lib/room/names";
import type { Database } from "@/lib/server/database";
import { guess } from "@/lib/server/http/guessing";
import { likelySeat, seatsHeldBy } from "./held-seats";
import { joinRoom, resumeSeat } from "./joining";
import type { Joiner, JoinRefusal } from "./joining";
import { findRoom, roomWithCode } from "./rooms";
import type { CurrentRoom } from "./rooms";

export type KnockRefusal =
  JoinRefusal | "noCode" | "noSuchRoom" | "roomGone" | "tooManyTries" | "tooManyNew";

export interface Knock extends Joiner {
  address: string;
  /** By its link, or by the code that was typed. */
  room: { id: string } | { code: string };
  /** Counts instead of the name, unless it is empty. */
  personalCode: string;
}

export interface Entry {
  roomId: string;
  /** Undefined where the device already belongs to a pupil, who must first be asked about. */
  playerId: string | undefined;
}

/** Looks only among the device's own seats, so it tells a guesser nothing. */
export function ownRoomWithCode(
  db: Database,
  deviceId: string | undefined,
  typed: string,
): string | undefined {
  return seatsHeldBy(db, deviceId).find(({ roomCode }) => roomCode === tidyCode(typed))?.roomId;
}

function roomFor(db: Database, knock: Knock, now: number): Result<CurrentRoom, KnockRefusal> {
  const found = (roomId: string): Result<CurrentRoom, KnockRefusal> => {
    const room = findRoom(db, roomId, now);
    return room ? ok(room) : refuse("roomGone");
  };
  if ("id" in knock.room) return found(knock.room.id);
  const { code } = knock.room;
  if (tidyCode(code) === "") return refuse("noCode");
  const ownId = ownRoomWithCode(db, knock.deviceId, code);
  if (ownId) return found(ownId);
  return guess(knock, now, () => {
    const stored = roomWithCode(db, code);
    return stored ? found(stored.id) : refuse("noSuchRoom", { length: CODE_LENGTH.room });
  });
}

/** Lets a pupil in by name or by personal code, and slows down whoever guesses at codes. */
export function enterRoom(db: Database, knock: Knock, now: number): Result<Entry, KnockRefusal> {
  const found = roomFor(db, knock, now);
  if (!found.ok) return found;
  const room = found.value;
  const { deviceId, personalCode } = knock;
  if (likelySeat(db, room, deviceId)) return ok({ roomId: room.id, playerId: undefined });
  const seated =
    tidyCode(personalCode) === ""
      ? joinRoom(db, room, knock, now)
      : guess(knock, now, () => resumeSeat(db, room, personalCode, deviceId, now));
  return seated.ok ? ok({ roomId: room.id, playerId: seated.value }) : seated;
}
