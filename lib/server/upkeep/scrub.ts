import type Sqlite from "better-sqlite3";
import type { Database } from "@/lib/server/database";

/** How long to wait for other readers. The driver is synchronous, so all pupils wait too. */
const PATIENCE_MS = 100;
const TABLES_OF_NAMES = ["players", "seat_requests"];

export function tablesOf(client: Sqlite.Database): Set<unknown> {
  return new Set(
    client.prepare("select name from sqlite_schema where type = 'table'").pluck().all(),
  );
}

function rewrite(client: Sqlite.Database, table: string): void {
  const rows = client.prepare(`select rowid, * from ${table}`).raw();
  const columns = rows.columns().map(({ name }) => name);
  const kept = rows.all();
  client.exec(`delete from ${table}`);
  const insert = client.prepare(
    `insert into ${table} (${columns.join()}) values (${columns.map(() => "?").join()})`,
  );
  for (const row of kept) insert.run(row);
}

/**
 * `secure_delete` zeroes a row where it lies, but not the copies that it left in the unused middle
 * of a page when SQLite moved it. Emptying a table zeroes all of its pages.
 */
export function rewriteNames(client: Sqlite.Database): void {
  const present = tablesOf(client);
  const tables = TABLES_OF_NAMES.filter((table) => present.has(table));
  client.pragma("foreign_keys = OFF");
  try {
    client.transaction(() => tables.forEach((table) => rewrite(client, table))).immediate();
  } finally {
    client.pragma("foreign_keys = ON");
  }
}

/**
 * Clears every trace of erased and changed names from the database file and its log. False if
 * another program is reading the file, a backup perhaps, and so keeps the old pages alive.
 */
export function scrubNames(db: Database): boolean {
  const client = db.$client;
  rewriteNames(client);
  const usualPatience = Number(client.pragma("busy_timeout", { simple: true }));
  client.pragma(`busy_timeout = ${PATIENCE_MS}`);
  try {
    return client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } finally {
    client.pragma(`busy_timeout = ${usualPatience}`);
  }
}
