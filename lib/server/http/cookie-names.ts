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

/** The tag is stored in the database, so that devices keep their households if it is moved. */
export const cookieTag = prepared((db) => tagOf(secretSetting(db, "installationId")));

/** This tag also differs between copies of a database, since each has its own sign-ins. */
const signInTag = prepared((db) => {
  const folder = dirname(db.$client.name);
  return tagOf(cookieTag(db), folder, statSync(folder).ino);
});

/** A page on plain http cannot see or replace a `Secure` cookie, so it gets another name. */
function prefixFor(isSecure: boolean): string {
  return isSecure ? "__Secure-" : "";
}

export function cookieName(db: Database, stem: string, isSecure: boolean): string {
  return `${prefixFor(isSecure)}${stem}.${cookieTag(db)}`;
}

/** The names that a cookie may have, the preferred first. Release 0.1.0 used the bare stem. */
export function namesToRead(db: Database, stem: string): string[] {
  return [cookieName(db, stem, true), cookieName(db, stem, false), stem];
}

/** next-auth encrypts with the cookie's name, so a renamed cookie fails on another copy. */
export function signInCookieName(db: Database, isSecure: boolean): string {
  return `${prefixFor(isSecure)}quizmaster.sign-in.${signInTag(db)}`;
}
