import { existsSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

/** Holds only ids. It is a file beside the database, so that a restore cannot undo an erasure. */
export const ERASURE_LOG_FILE = "erasures.db";

/** A player whose name is erased, or only their seat in one room, which goes to `namelessId`. */
export type Erased =
  | { playerId: string; roomId: null; namelessId: null }
  | { playerId: string; roomId: string; namelessId: string };

export type LoggedErasure = Erased & { number: number };

function withLog<Value>(dataFolder: string, work: (log: Sqlite.Database) => Value): Value {
  const log = new Sqlite(join(dataFolder, ERASURE_LOG_FILE));
  try {
    log.pragma("fullfsync = ON");
    log.exec(`create table if not exists erasures (
      number integer primary key, playerId text not null, roomId text, namelessId text,
      isOutOfBackups integer not null default 0)`);
    return log.transaction(work)(log);
  } finally {
    log.close();
  }
}

/** Call it before the erasure is committed, so that none goes unrecorded. */
export function logErasures(dataFolder: string, erased: Erased[]): void {
  withLog(dataFolder, (log) => {
    const insert = log.prepare(
      "insert into erasures (playerId, roomId, namelessId) values (:playerId, :roomId, :namelessId)",
    );
    for (const one of erased) insert.run(one);
  });
}

/** The oldest first. The `unfinished` are those that the server's own backups may still hold. */
export function readErasures(dataFolder: string, which: "all" | "unfinished"): LoggedErasure[] {
  if (!existsSync(join(dataFolder, ERASURE_LOG_FILE))) return [];
  const where = which === "all" ? "" : "where not isOutOfBackups";
  return withLog(dataFolder, (log) =>
    log.prepare<[], LoggedErasure>(`select * from erasures ${where} order by number`).all(),
  );
}

export function finishErasures(dataFolder: string, lastNumber: number): void {
  withLog(dataFolder, (log) =>
    log.prepare("update erasures set isOutOfBackups = 1 where number <= ?").run(lastNumber),
  );
}
