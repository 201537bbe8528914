import { eq, sql } from "drizzle-orm";
import type { Seats } from "@/lib/play/seat";
import { foldText } from "@/lib/quiz/text";
import type { Database } from "@/lib/server/database";
import { recordPlayerScores } from "@/lib/server/family/history/player-scores";
import { newId } from "@/lib/server/ids";
import { members } from "@/lib/server/tables/households";
import { players, seats } from "@/lib/server/tables/play";

/** The id of the group's player of that name, in any letter case. */
export function findPlayer(db: Database, groupId: string, name: string): string | undefined {
  const all = db.select().from(players).where(eq(players.groupId, groupId)).all();
  return all.find((player) => foldText(player.name) === foldText(name))?.id;
}

/** Like `findPlayer`, but adds the player if there is none. */
export function playerNamed(db: Database, groupId: string, name: string, now: number): string {
  const known = findPlayer(db, groupId, name);
  if (known) return known;
  const id = newId();
  db.insert(players).values({ id, groupId, name, createdAt: now }).run();
  return id;
}

export function seatPlayer(db: Database, playId: string, playerId: string, occupation = ""): void {
  db.insert(seats).values({ playId, playerId, occupation }).run();
  // A MasterMind round can get its player after it has ended.
  recordPlayerScores(db, playId);
}

/** In the order that they were seated. */
export function seatsOf(db: Database, playId: string): Seats {
  const rows = db
    .select({
      id: players.id,
      name: players.name,
      occupation: seats.occupation,
      portrait: members.portrait,
    })
    .from(seats)
    .innerJoin(players, eq(players.id, seats.playerId))
    .leftJoin(members, eq(members.playerId, seats.playerId))
    .where(eq(seats.playId, playId))
    .orderBy(sql`${seats}.rowid`)
    .all();
  return Object.fromEntries(rows.map(({ id, ...seat }) => [id, seat]));
}

export function renamePlayer(db: Database, playerId: string, name: string): void {
  db.update(players).set({ name }).where(eq(players.id, playerId)).run();
}
