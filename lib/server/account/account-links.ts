import { and, eq, gt, isNull } from "drizzle-orm";
import { LINK_LIMITS } from "@/lib/account/links";
import type { DeadLink } from "@/lib/account/links";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";
import { accountLinks, accounts } from "@/lib/server/tables/account";
import {
  hashNewPassword,
  nameForNewAccount,
  storeAccount,
  storePassword,
  withdrawResetLink,
} from "./accounts";
import type { AccountRefusal, Author, PasswordRefusal } from "./accounts";
import { checkColleague } from "./colleagues";
import type { ColleagueRefusal } from "./colleagues";

const HOUR_MS = 60 * 60 * 1000;

/** The token is known only now: the database keeps its hash. */
export interface NewLink {
  token: string;
  expiresAt: number;
}

export interface OpenLink {
  /** Identifies the link on the admin's page. It cannot be used in place of the token. */
  id: string;
  /** Null for an invitation. */
  accountId: string | null;
  note: string;
  expiresAt: number;
}

type Holder = Pick<Author, "id" | "name">;

function storeLink(db: Database, link: Omit<OpenLink, "id">): NewLink {
  const token = newId();
  db.insert(accountLinks)
    .values({ ...link, tokenHash: hashOf(token) })
    .run();
  return { token, expiresAt: link.expiresAt };
}

export function makeInvitation(
  db: Database,
  typedNote: string,
  now: number,
): Result<NewLink, "noteTooLong"> {
  const note = tidyLine(typedNote);
  const { note: limit, invitationDays } = LINK_LIMITS;
  if (isLongerThan(note, limit)) return refuse("noteTooLong", { limit });
  const expiresAt = now + invitationDays * 24 * HOUR_MS;
  return ok(storeLink(db, { accountId: null, note, expiresAt }));
}

/** Makes a link that replaces any earlier one. The old password works until it is used. */
export function makeResetLink(
  db: Database,
  accountId: string,
  now: number,
): Result<NewLink, ColleagueRefusal> {
  return transaction(db, () => {
    const colleague = checkColleague(db, accountId);
    if (!colleague.ok) return colleague;
    withdrawResetLink(db, accountId);
    const expiresAt = now + LINK_LIMITS.resetHours * HOUR_MS;
    return ok(storeLink(db, { accountId, note: "", expiresAt }));
  });
}

export function listOpenLinks(db: Database, now: number): OpenLink[] {
  const { tokenHash: id, accountId, note, expiresAt, usedAt } = accountLinks;
  return db
    .select({ id, accountId, note, expiresAt })
    .from(accountLinks)
    .where(and(isNull(usedAt), gt(expiresAt, now)))
    .orderBy(expiresAt)
    .all();
}

/** Refuses if the link has already been used, so that the admin is told. */
export function withdrawLink(db: Database, linkId: string): Result<null, "linkSpent"> {
  const named = eq(accountLinks.tokenHash, linkId);
  db.delete(accountLinks)
    .where(and(named, isNull(accountLinks.usedAt)))
    .run();
  return db.select().from(accountLinks).where(named).get() ? refuse("linkSpent") : ok(null);
}

/** Whose password the link resets, or null for an invitation. */
function readLink(db: Database, token: string, now: number): Result<Holder | null, DeadLink> {
  const { expiresAt, usedAt } = accountLinks;
  const link = db
    .select({ expiresAt, usedAt, holder: { id: accounts.id, name: accounts.name } })
    .from(accountLinks)
    .leftJoin(accounts, eq(accounts.id, accountLinks.accountId))
    .where(eq(accountLinks.tokenHash, hashOf(token)))
    .get();
  if (!link) return refuse("linkUnknown");
  if (link.usedAt !== null) return refuse("linkSpent");
  return now < link.expiresAt ? ok(link.holder) : refuse("linkExpired");
}

export function checkInvitation(db: Database, token: string, now: number): Result<null, DeadLink> {
  const link = readLink(db, token, now);
  if (!link.ok) return link;
  return link.value === null ? ok(null) : refuse("linkUnknown");
}

export function checkResetLink(db: Database, token: string, now: number): Result<Holder, DeadLink> {
  const link = readLink(db, token, now);
  if (!link.ok) return link;
  return link.value === null ? refuse("linkUnknown") : ok(link.value);
}

function spend(db: Database, token: string, now: number): void {
  db.update(accountLinks)
    .set({ usedAt: now, note: "" })
    .where(eq(accountLinks.tokenHash, hashOf(token)))
    .run();
}

/** A refused name or password leaves the link unused. */
export async function acceptInvitation(
  db: Database,
  token: string,
  wanted: { name: string; password: string },
  now: number,
): Promise<Result<Author, AccountRefusal | DeadLink>> {
  const link = checkInvitation(db, token, now);
  if (!link.ok) return link;
  const name = nameForNewAccount(db, wanted.name);
  if (!name.ok) return name;
  const hash = await hashNewPassword(wanted.password);
  if (!hash.ok) return hash;
  return transaction(db, () => {
    // It may have been used or withdrawn while the password was being hashed.
    const still = checkInvitation(db, token, now);
    if (!still.ok) return still;
    const added = storeAccount(db, name.value, hash.value, now);
    if (added.ok) spend(db, token, now);
    return added;
  });
}

export async function resetPassword(
  db: Database,
  token: string,
  password: string,
  now: number,
): Promise<Result<Holder, PasswordRefusal | DeadLink>> {
  const link = checkResetLink(db, token, now);
  if (!link.ok) return link;
  const hash = await hashNewPassword(password);
  if (!hash.ok) return hash;
  return transaction(db, () => {
    const still = checkResetLink(db, token, now);
    if (!still.ok) return still;
    spend(db, token, now);
    storePassword(db, still.value.id, hash.value);
    return still;
  });
}
