import { notInArray } from "drizzle-orm";
import { openDatabase, transaction } from "@/lib/server/database";
import { readPacks } from "@/lib/server/quiz/packs";
import { quizzes } from "@/lib/server/tables/quiz";
import { Server } from "./server";

const KEPT_TABLES = ["__drizzle_migrations", "settings", "quizzes", "questions"];
const PACK_IDS = readPacks("packs").map(({ id }) => id);

/** Leaves what a first start leaves: the starter packs and the settings. */
function empty(dataFolder: string) {
  const db = openDatabase(dataFolder, process.cwd());
  const sqlite = db.$client;
  const tables = sqlite
    .pragma("main.table_list")
    .filter(
      ({ type, name }) =>
        type === "table" && !name.startsWith("sqlite_") && !KEPT_TABLES.includes(name),
    );
  transaction(db, () => {
    sqlite.pragma("defer_foreign_keys = ON");
    db.delete(quizzes).where(notInArray(quizzes.id, PACK_IDS)).run();
    for (const { name } of tables) sqlite.exec(`delete from "${name}"`);
  });
  sqlite.close();
}

/** Starting a server costs more than most tests, so one serves until a test leaves it stopped. */
export class ReusedServer {
  private server: Server | undefined;

  async asNew(): Promise<Server> {
    if (this.server?.isRunning) empty(this.server.dataFolder);
    else {
      await this.remove();
      // It does not live long enough to repay an optimising compiler.
      this.server = await new Server(["--max-opt=1"]).start();
    }
    return this.server;
  }

  async remove(): Promise<void> {
    await this.server?.remove();
  }
}
