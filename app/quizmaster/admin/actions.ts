"use server";

import { refresh } from "next/cache";
import type { Answer } from "@/components/account/admin/actions";
import { ok, refuse } from "@/lib/common/result";
import { makeInvitation, makeResetLink, withdrawLink } from "@/lib/server/account/account-links";
import type { NewLink } from "@/lib/server/account/account-links";
import { removeAccount } from "@/lib/server/account/account-removal";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { backUpNow } from "@/lib/server/upkeep/backups";

/** The page is read again even after a refusal, which often means that it was out of date. */
async function asAdmin<Value>(work: () => Answer<Value> | Awaited<Answer<Value>>): Answer<Value> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  if (!author.isAdmin) return refuse("notFound");
  const outcome = await work();
  refresh();
  return outcome;
}

export async function inviteColleague(note: string): Answer<NewLink> {
  if (typeof note !== "string") return refuse("malformed");
  return asAdmin(() => makeInvitation(database(), note, Date.now()));
}

export async function offerNewPassword(accountId: string): Answer<NewLink> {
  if (typeof accountId !== "string") return refuse("malformed");
  return asAdmin(() => makeResetLink(database(), accountId, Date.now()));
}

export async function withdrawAccountLink(linkId: string): Answer<null> {
  if (typeof linkId !== "string") return refuse("malformed");
  return asAdmin(() => withdrawLink(database(), linkId));
}

export async function removeColleague(accountId: string): Answer<null> {
  if (typeof accountId !== "string") return refuse("malformed");
  return asAdmin(() => removeAccount(database(), accountId));
}

/** Gives the new backup's name. */
export async function makeBackup(): Answer<string> {
  return asAdmin(async () => {
    try {
      return ok(await backUpNow(database(), Date.now()));
    } catch (error) {
      logError("backupFailed", error);
      return refuse("backupFailed");
    }
  });
}
