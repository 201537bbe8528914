import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { backUpIfDue } from "@/lib/server/upkeep/backups";

const HOUR_MS = 60 * 60 * 1000;

/** Now and every hour, since a laptop is seldom awake at any fixed time. A failure stops no game. */
export async function startHousekeeping(db: Database): Promise<void> {
  const backUp = (): Promise<unknown> =>
    backUpIfDue(db, Date.now()).catch((error) => logError("backupFailed", error));
  setInterval(backUp, HOUR_MS).unref();
  await backUp();
}
