import type { Server } from "@/e2e/support/server";
import { addAccount } from "@/lib/server/accounts/accounts";
import type { Database } from "@/lib/server/database";
import { startShow } from "@/lib/server/games/shows";
import { hashOf, newId } from "@/lib/server/ids";

export interface Scene {
  server: Server;
  db: Database;
}

const DEVICE_SECRET = "bench";
export const DEVICE_ID = hashOf(DEVICE_SECRET);
export const COOKIE = `quizmaster.device=${DEVICE_SECRET}`;

/** A show for one contender, with 100 starter questions in each round. */
export function dealPackShow(db: Database): string {
  const plan = {
    contenders: [{ name: "Bench", occupation: "", quizId: "films-and-tv" }],
    generalQuizId: "general-knowledge-1",
    seconds: 600,
  };
  const starter = { deviceId: DEVICE_ID, authorId: undefined };
  const started = startShow(db, plan, starter, Date.now());
  if (!started.ok) throw new Error(started.refusal.code);
  return started.value;
}

export async function benchAuthor(db: Database): Promise<string> {
  const added = await addAccount(db, { name: newId(), password: newId() }, Date.now());
  if (!added.ok) throw new Error(added.refusal.code);
  return added.value.id;
}
