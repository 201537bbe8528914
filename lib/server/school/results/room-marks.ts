import { countWaiting } from "@/lib/play/marks/waiting";
import { bestOf, ranksOf } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import type { Database } from "@/lib/server/database";
import { byPupil, markedIn } from "@/lib/server/school/pupil/attempts";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

export interface PupilMarks {
  playerId: string;
  /** Empty once erased. */
  name: string;
  attempts: number;
  /** Their answers, in any attempt, that wait for a person. */
  waiting: number;
  /** Both are undefined for a pupil who joined and never began. */
  best: MarkedAttempt | undefined;
  rank: number | undefined;
  /** By settled marks, as pupils are shown it. */
  sureRank: number | undefined;
}

/** Every seated pupil's marks with all rulings applied, in the order that they joined. */
export function marksIn(
  db: Database,
  room: CurrentRoom,
  now: number,
  attempts = markedIn(db, room, now),
): PupilMarks[] {
  const byPlayer = byPupil(attempts);
  const marked = seatsIn(db, room.id).map(({ playerId, name }) => {
    const own = byPlayer.get(playerId) ?? [];
    return { playerId, name, attempts: own.length, waiting: countWaiting(own), best: bestOf(own) };
  });
  const ranks = ranksOf(marked.flatMap(({ best }) => best?.score ?? []));
  const sureRanks = ranksOf(marked.flatMap(({ best }) => best?.sureScore ?? []));
  return marked.map((pupil) => ({
    ...pupil,
    rank: pupil.best && ranks.get(pupil.best.score),
    sureRank: pupil.best && sureRanks.get(pupil.best.sureScore),
  }));
}
