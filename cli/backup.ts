import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DATABASE_FILE } from "@/lib/server/database";
import { copyDatabase } from "@/lib/server/upkeep/backups";
import type { Invocation } from "./command";
import { dataFolder, explained } from "./data-folder";
import { errorCode, Failure } from "./failure";

/** Works while the server runs, and changes nothing. An older database is not migrated. */
export async function backup(invocation: Invocation): Promise<void> {
  const [named, ...extra] = invocation.words;
  if (!named || extra.length > 0) throw new Failure("Use `quizmaster backup FILE`.");
  const [folder, destination] = [dataFolder(invocation), resolve(named)];
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file))
    throw new Failure(`There is no database in ${folder}: name its folder with --data DIR.`);
  if (existsSync(destination)) {
    const what = statSync(destination).isDirectory() ? "is a folder" : "exists already";
    throw new Failure(`${destination} ${what}: name a new file.`);
  }
  explained(folder, () => {
    try {
      copyDatabase(file, destination);
    } catch (error) {
      if (!/^(E[A-Z]+|SQLITE_FULL)$/.test(errorCode(error))) throw error;
      throw new Failure(
        `Nothing can be written in ${dirname(destination)}: check that the folder exists, is yours and has room.`,
      );
    }
  });
  console.log(
    `Backed up to ${destination}. It holds pupils' names and the sign-in secret, so keep it private.`,
  );
}
