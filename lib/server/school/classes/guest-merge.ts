import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { mergeSeats, retireGuest, setSeatApart } from "@/lib/server/school/join/seat-moving";
import { attemptsOf } from "@/lib/server/school/pupil/attempts";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { everySeatIn, seatsIn } from "@/lib/server/school/room/room-seats";
import { roomsSeating } from "./class-seats";

/** Where both took the same room, the pupil has the attempts of both, and the best counts. */
export function mergeGuest(
  db: Database,
  guestId: string,
  pupil: Pupil,
  now: number,
): Result<null, "bothPlaying"> {
  const rooms = roomsSeating(db, guestId, now);
  const isThePupil = ({ playerId }: Pupil): boolean => playerId === pupil.playerId;
  // A pupil has one attempt under way at a time. A game's two sheets are made one.
  const contested = rooms.find(
    (room) =>
      room.state.closedAt === undefined &&
      !room.state.game &&
      seatsIn(db, room.id).some(isThePupil) &&
      [guestId, pupil.playerId].every((playerId) =>
        attemptsOf(db, room, playerId, now).some(({ endReason }) => !endReason),
      ),
  );
  if (contested) return refuse("bothPlaying", { room: contested.name });
  for (const room of rooms) {
    // Whoever was removed under this name may not have been this pupil.
    const seat = everySeatIn(db, room.id).find(isThePupil);
    if (seat?.isRemoved) setSeatApart(db, room, seat, now);
    mergeSeats(db, room, guestId, pupil.playerId, now);
  }
  retireGuest(db, guestId, pupil);
  return ok(null);
}
