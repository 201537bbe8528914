import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { formerIdsOf } from "@/lib/server/play/aliases";
import { changeBackup, clearUnfinished, dataFolderOf, inTurn, listBackups } from "./backups";
import { eraseFromCopy, holdsErased } from "./copy-erasure";
import { finishErasures, logErasures, readErasures } from "./erasure-log";
import { scrubNames } from "./scrub";

/** No page shows the names any more, but a file still holds them. Asking again finishes the job. */
export type Unfinished = "fileBusy" | "backupLeft";

/** Logs an erasure, with the players' former ids for old backups. Call it before changing them. */
export function logErasedNames(db: Database, playerIds: string[]): void {
  const ids = playerIds.flatMap((playerId) => [playerId, ...formerIdsOf(db, playerId)]);
  logErasures(
    dataFolderOf(db),
    ids.map((playerId) => ({ playerId, roomId: null, namelessId: null })),
  );
}

/** Carries the erasures that are not yet finished into the server's own backups. */
export function eraseFromBackups(db: Database): Promise<Result<null, "backupLeft">> {
  const dataFolder = dataFolderOf(db);
  return inTurn(async () => {
    const erasures = readErasures(dataFolder, "unfinished");
    const last = erasures.at(-1);
    if (!last) return ok(null);
    clearUnfinished(dataFolder);
    let left: string | undefined;
    for (const { name, path } of listBackups(dataFolder)) {
      try {
        if (holdsErased(path, erasures))
          await changeBackup(path, (draft) => eraseFromCopy(draft, erasures));
      } catch (error) {
        logError("erasingFailed", error);
        left = name;
      }
    }
    if (left) return refuse("backupLeft", { name: left });
    finishErasures(dataFolder, last.number);
    return ok(null);
  });
}

/** Takes what has been erased out of the database file, its log and the server's own backups. */
export async function finishErasing(db: Database): Promise<Result<null, Unfinished>> {
  const isClean = scrubNames(db);
  const backups = await eraseFromBackups(db);
  return isClean ? backups : refuse("fileBusy");
}
