import { eq } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { roomPlays, sheetPlays } from "@/lib/server/play/games";
import { discardReplays } from "@/lib/server/play/plays";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { attempts } from "@/lib/server/tables/school";
import { replacingPlayer } from "@/lib/server/upkeep/seat-events";
import type { Together } from "@/lib/together/game";
import type { SheetEvent } from "@/lib/together/sheet";
import { outcomeOn } from "@/lib/together/tally";
import { sheetOf } from "./sheets";

/** Gives a seat's team, joker and part in a tie-break to another player. Call it before the seat moves. */
export function moveInGame(db: Database, roomId: string, fromId: string, toId: string): void {
  const replace = db.$client.prepare(replacingPlayer(":toId"));
  // A pupil who was dealt to a team and never came must not outweigh the seat that did play.
  if (!everySeatIn(db, roomId).some(({ playerId }) => playerId === toId))
    replace.run({ roomId, playerId: toId, toId: newId() });
  replace.run({ roomId, playerId: fromId, toId });
  discardReplays();
}

/** A pupil whose seat was set apart starts afresh in the team that the host dealt them to. */
export function keepDealtTeam(
  db: Database,
  roomId: string,
  { areTeamsDealt, teamOf }: Together,
  playerId: string,
  now: number,
): void {
  const teamId = teamOf[playerId];
  if (!areTeamsDealt || teamId === undefined) return;
  const events = [{ type: "teamsSet" as const, teamOf: { [playerId]: teamId } }];
  roomPlays.advance(db, roomId, "host", { type: "lead", move: { type: "note", events } }, now);
}

/**
 * An entrant has one sheet that counts, so the other seat's answers and marks fill its blanks. The
 * other sheet is kept as a second attempt, which nothing reads.
 */
export function mergeSheets(
  db: Database,
  room: CurrentRoom,
  fromId: string,
  toId: string,
  now: number,
): void {
  const { game, rulings } = roomPlays.state(db, room.id, now);
  const [other, own] = [fromId, toId].map((playerId) => sheetOf(db, room.id, playerId, now));
  if (!game || !other || !own) return;
  const save = (event: SheetEvent): void =>
    void sheetPlays.advance(db, own.attemptId, "host", event, now);
  for (const question of Object.values(game.questions)) {
    if (outcomeOn(own, question, rulings).kind !== "blank") continue;
    const questionId = question.id;
    const { response, late, ms = 0 } = other.entries[questionId] ?? {};
    const stamp = (own.entries[questionId]?.stamp ?? 0) + 1;
    if (response) save({ type: "saved", questionId, stamp, ms, response });
    if (late) save({ type: "savedLate", questionId, stamp: stamp + 1, response: late });
    for (const { covers, ...said } of Object.values(rulings)) {
      if (covers.attemptId !== other.attemptId || covers.questionId !== questionId) continue;
      const ruling = { ...said, covers: { ...covers, attemptId: own.attemptId } };
      roomPlays.advance(db, room.id, "host", { type: "rule", ...ruling }, now);
    }
  }
  const inRoom = db.select().from(attempts).where(eq(attempts.roomId, room.id)).all();
  let number = inRoom.filter(({ playerId }) => playerId === toId).length;
  for (const { id } of inRoom.filter(({ playerId }) => playerId === fromId))
    db.update(attempts)
      .set({ playerId: toId, number: (number += 1) })
      .where(eq(attempts.id, id))
      .run();
}
