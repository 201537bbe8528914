import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";

/** The driver is synchronous, so every pupil on the server waits while this does. */
const PATIENCE_MS = 100;

/**
 * `secure_delete` zeroes a row where it lies, but not the copies that it left in the unused middle
 * of a page when SQLite moved it. Emptying the table zeroes all of its pages.
 */
function rewritePlayers(db: Database): void {
  const client = db.$client;
  client.pragma("foreign_keys = OFF");
  try {
    transaction(db, () => {
      const rows = client.prepare("select rowid, * from players").raw();
      const columns = rows.columns().map(({ name }) => name);
      const kept = rows.all();
      client.exec("delete from players");
      const insert = client.prepare(
        `insert into players (${columns.join()}) values (${columns.map(() => "?").join()})`,
      );
      for (const row of kept) insert.run(row);
    });
  } finally {
    client.pragma("foreign_keys = ON");
  }
}

/**
 * Clears every trace of erased and changed names from the database file and its log. False if
 * another program is reading the file, a backup perhaps, and so keeps the old pages alive.
 */
export function scrubNames(db: Database): boolean {
  rewritePlayers(db);
  const client = db.$client;
  const usualPatience = Number(client.pragma("busy_timeout", { simple: true }));
  client.pragma(`busy_timeout = ${PATIENCE_MS}`);
  try {
    return client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } finally {
    client.pragma(`busy_timeout = ${usualPatience}`);
  }
}
