import { and, eq, gt, lte } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";
import { accounts, signIns } from "@/lib/server/tables/account";
import { authorColumns } from "./accounts";
import type { Author } from "./accounts";

export const SIGN_IN_MS = 30 * 24 * 60 * 60 * 1000;

/** Returns the key for the browser to keep. `generation` is that of the checked password. */
export function startSignIn(
  db: Database,
  { id, generation }: Pick<Author, "id" | "generation">,
  now: number,
): string {
  const key = newId();
  transaction(db, () => {
    db.delete(signIns).where(lte(signIns.expiresAt, now)).run();
    db.insert(signIns)
      .values({ keyHash: hashOf(key), accountId: id, generation, expiresAt: now + SIGN_IN_MS })
      .run();
  });
  return key;
}

/** The author behind a sign-in, unless it has ended or the password has changed since. */
export function findSignedIn(db: Database, key: string, now: number): Author | undefined {
  return db
    .select(authorColumns)
    .from(signIns)
    .innerJoin(
      accounts,
      and(eq(accounts.id, signIns.accountId), eq(accounts.generation, signIns.generation)),
    )
    .where(and(eq(signIns.keyHash, hashOf(key)), gt(signIns.expiresAt, now)))
    .get();
}

export function endSignIn(db: Database, key: string): void {
  db.delete(signIns)
    .where(eq(signIns.keyHash, hashOf(key)))
    .run();
}
