import { boardSetupSchema } from "@/lib/mastermind/schema";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import type { BoardSetup } from "@/lib/mastermind/setup";
import { readCookie, setCookie } from "@/lib/server/http/cookies";

const SETUP_COOKIE = "quizmaster.mastermind";

/** This device's default: what "Use setup" last stored. */
export async function storedSetup(): Promise<BoardSetup> {
  const [colours, rows, duplicates] = ((await readCookie(SETUP_COOKIE)) ?? "")
    .split("-")
    .map(Number);
  return (
    boardSetupSchema.safeParse({ colours, rows, duplicates: duplicates === 1 }).data ?? FIRST_SETUP
  );
}

export async function storeSetup({ colours, rows, duplicates }: BoardSetup): Promise<void> {
  await setCookie(SETUP_COOKIE, [colours, rows, Number(duplicates)].join("-"));
}
