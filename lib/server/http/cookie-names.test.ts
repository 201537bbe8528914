import { join } from "node:path";
import { expect, test } from "vitest";
import { copyDatabase } from "@/lib/server/upkeep/backups";
import { scratchDatabase, scratchFolder } from "@/testing/database";
import { cookieName, namesToRead, signInCookieName } from "./cookie-names";

const STEM = "quizmaster.device";
const namesOf = (db, isSecure = false) => [
  cookieName(db, STEM, isSecure),
  signInCookieName(db, isSecure),
];

test("two servers set no cookie of the same name, nor does one over http and HTTPS", () => {
  const [one, other] = [scratchDatabase(), scratchDatabase()];
  expect(new Set([...namesOf(one), ...namesOf(one, true), ...namesOf(other)]).size).toBe(6);
  expect(namesToRead(other, STEM)).not.toContain(cookieName(one, STEM, false));
});

test("a restart keeps every name, and a copy keeps its players' but not its authors'", () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  const [device, signIn] = namesOf(scratchDatabase(folder));
  copyDatabase(join(folder, "quizmaster.db"), join(elsewhere, "quizmaster.db"));
  expect(namesOf(scratchDatabase(folder))).toEqual([device, signIn]);
  const [copysDevice, copysSignIn] = namesOf(scratchDatabase(elsewhere));
  expect(copysDevice).toBe(device);
  expect(copysSignIn).not.toBe(signIn);
});

test("a device that the first release marked is still known, unless it has a newer mark", () => {
  const db = scratchDatabase();
  expect(namesToRead(db, STEM).slice(-2)).toEqual([cookieName(db, STEM, false), STEM]);
});
