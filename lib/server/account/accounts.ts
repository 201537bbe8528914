import { and, eq, isNull, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { countCharacters, foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";
import { secretSetting } from "@/lib/server/settings";
import { accountLinks, accounts } from "@/lib/server/tables/account";
import { hashPassword, passwordMatches } from "./passwords";

export const ACCOUNT_LIMITS = { name: 40, shortestPassword: 8, longestPassword: 200 } as const;

export interface Author {
  id: string;
  name: string;
  isAdmin: boolean;
  generation: number;
}

export type PasswordRefusal = "passwordTooShort" | "passwordTooLong";
export type AccountRefusal = PasswordRefusal | "noName" | "nameTooLong" | "nameTaken" | "linkUsed";

export const authorColumns = {
  id: accounts.id,
  name: accounts.name,
  isAdmin: accounts.isAdmin,
  generation: accounts.generation,
};

export function hasAccounts(db: Database): boolean {
  return db.select({ id: accounts.id }).from(accounts).limit(1).get() !== undefined;
}

/** The secret in the link that makes the first account, or undefined once there is one. */
export function firstAccountToken(db: Database): string | undefined {
  return hasAccounts(db) ? undefined : secretSetting(db, "firstAccountToken");
}

export function isFirstAccountToken(db: Database, token: string): boolean {
  const wanted = firstAccountToken(db);
  return wanted !== undefined && hashOf(wanted) === hashOf(token);
}

export function findAuthorByName(db: Database, name: string): Author | undefined {
  return db
    .select(authorColumns)
    .from(accounts)
    .where(eq(accounts.nameKey, foldText(name)))
    .get();
}

export async function hashNewPassword(password: string): Promise<Result<string, PasswordRefusal>> {
  const { shortestPassword, longestPassword } = ACCOUNT_LIMITS;
  if (isLongerThan(password, longestPassword)) {
    return refuse("passwordTooLong", { limit: longestPassword });
  }
  if (countCharacters(password) < shortestPassword) {
    return refuse("passwordTooShort", { limit: shortestPassword });
  }
  return ok(await hashPassword(password));
}

export function listAccountNames(db: Database): string[] {
  const rows = db.select({ name: accounts.name }).from(accounts).orderBy(accounts.nameKey).all();
  return rows.map(({ name }) => name);
}

/** The name tidied, if a new account could have it. */
export function nameForNewAccount(db: Database, wanted: string): Result<string, AccountRefusal> {
  const name = tidyLine(wanted);
  if (name === "") return refuse("noName");
  if (isLongerThan(name, ACCOUNT_LIMITS.name)) {
    return refuse("nameTooLong", { limit: ACCOUNT_LIMITS.name });
  }
  return findAuthorByName(db, name) ? refuse("nameTaken", { name }) : ok(name);
}

/** The first account is the admin. With a `token`, only that first account can be made. */
export async function addAccount(
  db: Database,
  wanted: { name: string; password: string; token?: string },
  now: number,
): Promise<Result<Author, AccountRefusal>> {
  const linkUsed = (): boolean =>
    wanted.token !== undefined && !isFirstAccountToken(db, wanted.token);
  if (linkUsed()) return refuse("linkUsed");
  const checked = nameForNewAccount(db, wanted.name);
  if (!checked.ok) return checked;
  const name = checked.value;
  const hash = await hashNewPassword(wanted.password);
  if (!hash.ok) return hash;

  return transaction(db, () => {
    // Somebody else may have used the link or the name while the password was being hashed.
    if (linkUsed()) return refuse("linkUsed");
    return storeAccount(db, name, hash.value, now);
  });
}

/** The name is already tidied, but may have been taken since. */
export function storeAccount(
  db: Database,
  name: string,
  passwordHash: string,
  now: number,
): Result<Author, "nameTaken"> {
  if (findAuthorByName(db, name)) return refuse("nameTaken", { name });
  const author = { id: newId(), name, isAdmin: !hasAccounts(db), generation: 1 };
  db.insert(accounts)
    .values({ ...author, nameKey: foldText(name), passwordHash, createdAt: now })
    .run();
  return ok(author);
}

export function withdrawResetLink(db: Database, accountId: string): void {
  db.delete(accountLinks)
    .where(and(eq(accountLinks.accountId, accountId), isNull(accountLinks.usedAt)))
    .run();
}

/** Ends every sign-in made with the old password, and any link that would replace the new one. */
export function storePassword(db: Database, accountId: string, passwordHash: string): void {
  transaction(db, () => {
    db.update(accounts)
      .set({ passwordHash, generation: sql`${accounts.generation} + 1` })
      .where(eq(accounts.id, accountId))
      .run();
    withdrawResetLink(db, accountId);
  });
}

export async function setPassword(
  db: Database,
  accountId: string,
  password: string,
): Promise<Result<null, PasswordRefusal>> {
  const hash = await hashNewPassword(password);
  if (!hash.ok) return hash;
  storePassword(db, accountId, hash.value);
  return ok(null);
}

export async function checkPassword(
  db: Database,
  name: string,
  password: string,
): Promise<Author | undefined> {
  const row = db
    .select({ author: authorColumns, hash: accounts.passwordHash })
    .from(accounts)
    .where(eq(accounts.nameKey, foldText(name)))
    .get();
  if (!row) {
    // Hash anyway, so that the response time does not reveal which names exist.
    await hashPassword(password);
    return undefined;
  }
  return (await passwordMatches(password, row.hash)) ? row.author : undefined;
}
