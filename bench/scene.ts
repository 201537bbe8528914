import type { BrowserContext } from "@playwright/test";
import { authorCookie } from "@/e2e/support/author-cookie";
import { Server } from "@/e2e/support/server";
import { addAccount } from "@/lib/server/account/accounts";
import { openDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";
import { startShow } from "@/lib/server/show/shows";

export interface Scene {
  server: Server;
  db: Database;
}

/** Runs `work` against a server that has just started on an empty data folder. */
export async function inNewScene<Value>(work: (scene: Scene) => Promise<Value>): Promise<Value> {
  const server = await new Server().start();
  const db = openDatabase(server.dataFolder, process.cwd());
  try {
    return await work({ server, db });
  } finally {
    db.$client.close();
    await server.remove();
  }
}

export interface Device {
  id: string;
  cookie: string;
}

export function newDevice(): Device {
  const secret = newId();
  return { id: hashOf(secret), cookie: `quizmaster.device=${secret}` };
}

export function putInBrowser(context: BrowserContext, device: Device, url: string): Promise<void> {
  const [name = "", value = ""] = device.cookie.split("=");
  return context.addCookies([{ name, value, url: new URL(url).origin }]);
}

/** A show for one contender, with 100 starter questions in each round. */
export function dealPackShow(db: Database, device: Device): string {
  const plan = {
    contenders: [{ name: "Bench", occupation: "", quizId: "films-and-tv" }],
    generalQuizId: "general-knowledge-1",
    seconds: 600,
  };
  const starter = { deviceId: device.id, authorId: undefined };
  const started = startShow(db, plan, starter, Date.now());
  if (!started.ok) throw new Error(started.refusal.code);
  return started.value;
}

export interface BenchAuthor {
  id: string;
  cookie: string;
}

export async function benchAuthor(db: Database): Promise<BenchAuthor> {
  const added = await addAccount(db, { name: newId(), password: newId() }, Date.now());
  if (!added.ok) throw new Error(added.refusal.code);
  const { name, value } = await authorCookie(db, added.value.id);
  return { id: added.value.id, cookie: `${name}=${value}` };
}
