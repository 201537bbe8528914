import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { sheetPlays } from "@/lib/server/play/games";
import { prepared } from "@/lib/server/prepared";
import { addAttempt } from "@/lib/server/school/pupil/attempts";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { events } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";
import type { HeldSheet } from "@/lib/together/tally";

// Only a merging of two seats leaves a second sheet, whose answers are then in the first.
const inRoom = and(eq(attempts.roomId, sql.placeholder("roomId")), eq(attempts.number, 1));
const columns = { attemptId: attempts.id, playerId: attempts.playerId };
const selectAll = prepared((db) => db.select(columns).from(attempts).where(inRoom).prepare());
const selectOwn = prepared((db) =>
  db
    .select(columns)
    .from(attempts)
    .where(and(inRoom, eq(attempts.playerId, sql.placeholder("playerId"))))
    .prepare(),
);

const latestQuestion = sql`(select ${events.event} ->> 'questionId' from ${events}
  where ${events.playId} = ${attempts.id} order by ${events.number} desc limit 1)`;
const countLatest = prepared((db) =>
  db
    .select({ count: sql<number>`count(*)` })
    .from(attempts)
    .where(and(inRoom, eq(latestQuestion, sql.placeholder("questionId"))))
    .prepare(),
);

const lastWritten = sql`(select max(${events.number}) from ${events} where ${eq(events.playId, attempts.id)})`;
const selectEdition = prepared((db) =>
  db
    .select({
      edition: sql<
        string | null
      >`group_concat(${attempts.playerId} || ':' || coalesce(${lastWritten}, 0))`,
    })
    .from(attempts)
    .where(inRoom)
    .prepare(),
);

/** A text that changes whenever one of the room's sheets is written on, or changes hands. */
export function editionOfSheets(db: Database, roomId: string): string {
  return selectEdition(db).get({ roomId })?.edition ?? "";
}

export interface VersionedSheet extends HeldSheet {
  version: number;
}

function read(db: Database, attemptId: string, now: number): VersionedSheet {
  const { version, state } = sheetPlays.current(db, attemptId, now);
  return { attemptId, version, entries: state.entries };
}

export function sheetsIn(db: Database, roomId: string, now: number): Map<string, HeldSheet> {
  return new Map(
    selectAll(db)
      .all({ roomId })
      .map(({ playerId, attemptId }) => [playerId, read(db, attemptId, now)]),
  );
}

export function sheetOf(
  db: Database,
  roomId: string,
  playerId: string,
  now: number,
): VersionedSheet | undefined {
  const row = selectOwn(db).get({ roomId, playerId });
  return row && read(db, row.attemptId, now);
}

/** An entrant gets a sheet with their first answer or mark. Call it in a transaction. */
export function sheetIdFor(db: Database, room: CurrentRoom, playerId: string, now: number): string {
  const known = selectOwn(db).get({ roomId: room.id, playerId });
  if (known) return known.attemptId;
  const attemptId = addAttempt(db, room, playerId, 1, now);
  if (room.state.closedAt !== undefined)
    sheetPlays.advance(db, attemptId, "host", { type: "closed" }, now);
  return attemptId;
}

/** How many sheets were last written for this question. It spares reading them all after each answer. */
export function countLastWritten(db: Database, roomId: string, questionId: string): number {
  return countLatest(db).get({ roomId, questionId })?.count ?? 0;
}
