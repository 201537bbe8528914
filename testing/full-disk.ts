import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";

/**
 * For tests: makes every write, by any process, fail with SQLITE_FULL, and returns how to end that.
 * SQLite gives the same error for a table that has run out of row numbers, which needs no root.
 */
export function fillDisk(db: Database): () => void {
  const sqlite = db.$client;
  const triggers = (sqlite.pragma("main.table_list") as { type: string; name: string }[])
    .filter(({ type, name }) => type === "table" && !name.startsWith("sqlite_"))
    .flatMap(({ name }) => ["insert", "update", "delete"].map((write) => ({ name, write })));
  transaction(db, () => {
    sqlite.exec("create table ballast (id integer primary key autoincrement)");
    sqlite.exec("insert into ballast values (9223372036854775807)");
    for (const { name, write } of triggers) {
      sqlite.exec(`create trigger "full ${write} ${name}" before ${write} on "${name}"
        begin insert into ballast values (null); end`);
    }
  });
  return () =>
    transaction(db, () => {
      for (const { name, write } of triggers) sqlite.exec(`drop trigger "full ${write} ${name}"`);
      sqlite.exec("drop table ballast");
    });
}
