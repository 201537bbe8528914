import { statSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { prepared } from "@/lib/server/prepared";
import { secretSetting } from "@/lib/server/settings";

// A browser keeps one set of cookies for all the ports of a host, so each server names its own.

const TAG_LENGTH = 8;

function tagOf(...parts: unknown[]): string {
  return hashOf(parts.join("\n")).slice(0, TAG_LENGTH);
}

/** Goes with the database to another port, folder or computer, and so do its players' households. */
export const cookieTag = prepared((db) => tagOf(secretSetting(db, "installationId")));

/** Differs between copies of one database too, since each knows only of its own sign-ins. */
const signInTag = prepared((db) => {
  const folder = dirname(db.$client.name);
  return tagOf(cookieTag(db), folder, statSync(folder).ino);
});

/** A page on plain http can neither see nor replace a `Secure` cookie, so that needs another name. */
function prefixFor(isSecure: boolean): string {
  return isSecure ? "__Secure-" : "";
}

export function cookieName(db: Database, stem: string, isSecure: boolean): string {
  return `${prefixFor(isSecure)}${stem}.${cookieTag(db)}`;
}

/** The names that a cookie may have been set under, the best first. Release 0.1.0 used the bare stem. */
export function namesToRead(db: Database, stem: string): string[] {
  return [cookieName(db, stem, true), cookieName(db, stem, false), stem];
}

/** The name is part of the seal, so one copy's cookie opens no other under any name. */
export function signInCookieName(db: Database, isSecure: boolean): string {
  return `${prefixFor(isSecure)}quizmaster.sign-in.${signInTag(db)}`;
}
