import { join } from "node:path";
import { clearOldImports } from "@/lib/server/authoring/import/imports";
import { clearAllStages } from "@/lib/server/authoring/import/staging";
import type { Database } from "@/lib/server/database";
import { clearEmptyHouseholds } from "@/lib/server/family/household/empty-households";
import { clearAbandonedNights } from "@/lib/server/family/night/unfinished";
import { logError } from "@/lib/server/log";
import { clearAbandonedPlays } from "@/lib/server/play/abandoned";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { clearUnusedPictures } from "@/lib/server/quiz/pictures";
import { backUpIfDue } from "./backups";
import { eraseFromBackups } from "./erasing";

const HOUR_MS = 60 * 60 * 1000;

/** Before the first request: brings the starter quizzes up to date, and clears leftovers. */
export async function tidyAtStart(db: Database, packageRoot: string): Promise<void> {
  loadPacks(db, readPacks(join(packageRoot, "packs")), Date.now());
  clearUnusedPictures(db, Date.now());
  clearOldImports(db, Date.now());
  await clearAllStages(db);
}

/** Runs now and hourly, since a laptop is seldom awake at a fixed time. Failures are logged. */
export async function startHousekeeping(db: Database): Promise<void> {
  const backUp = (): Promise<unknown> =>
    backUpIfDue(db, Date.now()).catch((error) => logError("backupFailed", error));
  const clear = (): Promise<unknown> =>
    clearAbandonedPlays(db, Date.now())
      .then(() => clearAbandonedNights(db, Date.now()))
      .then(() => clearEmptyHouseholds(db, Date.now()))
      .catch((error) => logError("clearingFailed", error));
  // Finishes an erasure that a stop or a full disk has cut short.
  const finishErasure = (): Promise<unknown> =>
    eraseFromBackups(db).catch((error) => logError("erasingFailed", error));
  setInterval(() => backUp().then(finishErasure).then(clear), HOUR_MS).unref();
  await backUp();
  void finishErasure().then(clear);
}
