import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

export const DATABASE_FILE = "quizmaster.db";

/** Opens the data folder's database, making it and bringing its tables up to date if need be. */
export function openDatabase(dataFolder: string, packageRoot: string): Database {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const client = new Sqlite(join(dataFolder, DATABASE_FILE));
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = FULL");
  // On macOS a plain sync stops at the drive's cache, which a power cut empties.
  client.pragma("fullfsync = ON");
  client.pragma("secure_delete = ON");

  // A migration that rebuilds a table would otherwise delete its children by cascade.
  client.pragma("foreign_keys = OFF");
  const db = drizzle(client);
  const changesBefore = countChanges(db);
  migrate(db, { migrationsFolder: join(packageRoot, "drizzle") });
  if (countChanges(db) > changesBefore && db.all(sql`pragma foreign_key_check`).length > 0) {
    throw new Error("A migration left rows that refer to nothing.");
  }
  client.pragma("foreign_keys = ON");
  return db;
}

function countChanges(db: Database): number {
  return db.get<{ changes: number }>(sql`select total_changes() as changes`).changes;
}

/** Does `work` whole or not at all. A throw undoes it; a returned refusal does not. */
export function transaction<Value>(db: Database, work: () => Value): Value {
  return db.$client.transaction(work).immediate();
}

export function ping(db: Database): void {
  db.get(sql`select 1`);
}

// The launcher, actions and routes each get their own copy of this module, but share globalThis.
const shared = globalThis as { quizmasterSqlite?: Sqlite.Database };
let served: Database | undefined;

export function serveDatabase(db: Database): void {
  shared.quizmasterSqlite = db.$client;
}

/** The running server's database. */
export function database(): Database {
  if (!shared.quizmasterSqlite) throw new Error("Start the server with `quizmaster serve`.");
  served ??= drizzle(shared.quizmasterSqlite);
  return served;
}
