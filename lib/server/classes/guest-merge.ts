import { and, eq, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import type { Database } from "@/lib/server/database";
import { attemptsOf } from "@/lib/server/rooms/attempts";
import { seatsIn } from "@/lib/server/rooms/room-seats";
import type { CurrentRoom } from "@/lib/server/rooms/rooms";
import { players } from "@/lib/server/tables/plays";
import { attempts, roomSeats } from "@/lib/server/tables/rooms";
import { clearRemovedSeat, moveSeat, roomsSeating, seatsOfPupil } from "./class-seats";

interface Merge {
  guestId: string;
  pupilId: string;
}

function mergeSeats(
  db: Database,
  room: CurrentRoom,
  { guestId, pupilId }: Merge,
  now: number,
): void {
  clearRemovedSeat(db, room, pupilId, now);
  const own = attemptsOf(db, room, pupilId, now).length;
  const guests = and(eq(attempts.roomId, room.id), eq(attempts.playerId, guestId));
  db.update(attempts)
    .set({ playerId: pupilId, number: sql`${attempts.number} + ${own}` })
    .where(guests)
    .run();
  db.delete(roomSeats)
    .where(and(eq(roomSeats.roomId, room.id), eq(roomSeats.playerId, pupilId)))
    .run();
  moveSeat(db, room.id, guestId, pupilId);
}

/** Where both took the same room, the pupil has the attempts of both, and the best counts. */
export function mergeGuest(db: Database, merge: Merge, now: number): Result<null, "bothPlaying"> {
  const { guestId, pupilId } = merge;
  const rooms = roomsSeating(db, guestId, now);
  // A pupil has one attempt under way at a time.
  const contested = rooms.find(
    (room) =>
      room.state.closedAt === undefined &&
      seatsIn(db, room.id).some(({ playerId }) => playerId === pupilId) &&
      [guestId, pupilId].every((playerId) => attemptsOf(db, room, playerId, now).length > 0),
  );
  if (contested) return refuse("bothPlaying", { room: contested.name });
  for (const room of rooms) mergeSeats(db, room, merge, now);
  if (seatsOfPupil(db, guestId).length === 0)
    db.delete(players).where(eq(players.id, guestId)).run();
  return ok(null);
}
