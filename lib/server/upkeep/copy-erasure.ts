import Sqlite from "better-sqlite3";
import { erasingComments, OF_THE_PLAYER } from "./comment-erasure";
import type { Erased } from "./erasure-log";
import { rewriteNames, tablesOf } from "./scrub";
import { replacingPlayer } from "./seat-events";

// Plain SQL, by the table that each statement needs, since a copy may be an earlier release's.
type Statements = [table: string, sql: string][];

const FOR_A_NAME: Statements = [
  ["players", "update players set name = '' where id = :playerId"],
  ["seats", "update seats set occupation = '' where player_id = :playerId"],
  ["members", "delete from members where player_id = :playerId"],
  [
    "pupils",
    "update pupils set code = null, extra_time = 0, forgiving = 0 where player_id = :playerId",
  ],
  ["room_seats", "update room_seats set code = '' where player_id = :playerId"],
  ["seat_devices", "delete from seat_devices where player_id = :playerId"],
  ["attempts", erasingComments(OF_THE_PLAYER)],
];

const IN_THE_ROOM = "where room_id = :roomId and player_id = :playerId";
const FOR_A_SEAT: Statements = [
  [
    "players",
    `insert into players (id, group_id, name, created_at)
     select :namelessId, group_id, '', created_at from players where id = :playerId`,
  ],
  ["pupils", "insert into pupils (player_id, extra_time, forgiving) values (:namelessId, 0, 0)"],
  ["room_seats", `update room_seats set player_id = :namelessId, code = '' ${IN_THE_ROOM}`],
  ["events", replacingPlayer(":namelessId")],
  ["attempts", erasingComments(IN_THE_ROOM)],
  ["attempts", `update attempts set player_id = :namelessId ${IN_THE_ROOM}`],
  ["seat_devices", `delete from seat_devices ${IN_THE_ROOM}`],
];

const HOLDS = {
  name: "select 1 from players where id = :playerId and name <> ''",
  // A copy that has the nameless player is newer than the erasure, and the pupil may have rejoined.
  seat: `select 1 from room_seats ${IN_THE_ROOM}
         and not exists (select 1 from players where id = :namelessId)`,
};

function withCopy<Value>(file: string, work: (copy: Sqlite.Database) => Value): Value {
  const copy = new Sqlite(file, { fileMustExist: true });
  try {
    // The database that a restore set aside has a WAL file, which this merges into it.
    copy.pragma("journal_mode = DELETE");
    copy.pragma("secure_delete = ON");
    return work(copy);
  } finally {
    copy.close();
  }
}

function holderIn(copy: Sqlite.Database): (erased: Erased) => boolean {
  const tables = tablesOf(copy);
  const name = tables.has("players") ? copy.prepare(HOLDS.name) : undefined;
  const seat = tables.has("room_seats") ? copy.prepare(HOLDS.seat) : undefined;
  return (erased) => (erased.roomId === null ? name : seat)?.get(erased) !== undefined;
}

export function holdsErased(file: string, erasures: Erased[]): boolean {
  return withCopy(file, (copy) => {
    const hasRequests =
      tablesOf(copy).has("seat_requests") && copy.prepare("select 1 from seat_requests").get();
    return Boolean(hasRequests) || erasures.some(holderIn(copy));
  });
}

/** Repeats erasures in a copy of the database. Marks and games stay, without names. */
export function eraseFromCopy(file: string, erasures: Erased[]): void {
  withCopy(file, (copy) => {
    const [tables, holds] = [tablesOf(copy), holderIn(copy)];
    const [forAName, forASeat] = [FOR_A_NAME, FOR_A_SEAT].map((statements) =>
      statements.flatMap(([table, sql]) => (tables.has(table) ? copy.prepare(sql) : [])),
    );
    copy.transaction(() => {
      for (const erased of erasures) {
        const statements = erased.roomId === null ? forAName : forASeat;
        if (holds(erased)) statements?.forEach((statement) => statement.run(erased));
      }
      // Seat requests hold typed names that cannot be tied to a player, so all are deleted.
      if (tables.has("seat_requests")) copy.exec("delete from seat_requests");
    })();
    rewriteNames(copy);
  });
}
