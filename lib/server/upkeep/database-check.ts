import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";

/** `foreign` is a sound SQLite file of some other program's. */
export type Condition = "current" | "older" | "empty" | "newer" | "foreign" | "damaged";

function ageOf(client: Sqlite.Database, packageRoot: string): Condition {
  const tables = client
    .prepare("select name from sqlite_schema where type = 'table'")
    .pluck()
    .all();
  // A first start that was cut short leaves only the table of migrations.
  if (tables.every((name) => name === "__drizzle_migrations")) return "empty";
  if (!tables.includes("__drizzle_migrations") || !tables.includes("plays")) return "foreign";
  const latest = Number(
    client.prepare("select max(created_at) from __drizzle_migrations").pluck().get(),
  );
  const known =
    readMigrationFiles({ migrationsFolder: join(packageRoot, "drizzle") }).at(-1)?.folderMillis ??
    0;
  if (latest === known) return "current";
  return latest < known ? "older" : "newer";
}

/** Never writes to the file. `integrity_check` also compares the indexes with the rows. */
export function conditionOf(
  file: string,
  packageRoot: string,
  check: "quick_check" | "integrity_check",
): Condition {
  const client = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    return client.pragma(`${check}(1)`, { simple: true }) === "ok"
      ? ageOf(client, packageRoot)
      : "damaged";
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code))
      return "damaged";
    throw error;
  } finally {
    client.close();
  }
}
