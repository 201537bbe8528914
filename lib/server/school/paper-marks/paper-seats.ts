import type { Database } from "@/lib/server/database";
import { wasEverShown } from "@/lib/server/school/join/seat-devices";
import { attemptsOf } from "@/lib/server/school/pupil/attempts";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

/** Whether a test's seat holds nothing but marks from paper, so that no device is using it. */
export function isPaperSeat(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  now: number,
): boolean {
  if (room.state.task.kind !== "test" || wasEverShown(db, room.id, playerId)) return false;
  return attemptsOf(db, room, playerId, now).every(({ isOnPaper }) => isOnPaper);
}
