import { expect, test } from "vitest";
import { ok, refuse } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { scratchDatabase } from "@/testing/database";
import {
  addAccount,
  checkPassword,
  firstAccountToken,
  listAccountNames,
  nameForNewAccount,
  setPassword,
} from "./accounts";
import { findSignedIn, startSignIn } from "./sign-ins";

const password = "a long enough password";

async function add(db: Database, name: string) {
  const added = await addAccount(db, { name, password }, 0);
  if (!added.ok) throw new Error(added.refusal.code);
  return added.value;
}

test("makes only the first account the admin", async () => {
  const db = scratchDatabase();
  expect((await add(db, "first")).isAdmin).toBe(true);
  expect((await add(db, "second")).isAdmin).toBe(false);
});

test("lets one of two who use the link at once have the account", async () => {
  const db = scratchDatabase();
  const token = firstAccountToken(db);
  const use = (name: string, token?: string) => addAccount(db, { name, password, token }, 0);
  expect(await use("guess", "")).toEqual(refuse("linkUsed"));
  expect(await Promise.all([use("one", token), use("other", token)])).toContainEqual(
    refuse("linkUsed"),
  );
  expect(listAccountNames(db)).toHaveLength(1);
  expect(firstAccountToken(db)).toBeUndefined();
});

test("refuses a name that is blank, too long or taken in any letter case", async () => {
  const db = scratchDatabase();
  await add(db, "Åse");
  expect(nameForNewAccount(db, " \t")).toEqual(refuse("noName"));
  expect(nameForNewAccount(db, "x".repeat(41))).toEqual(refuse("nameTooLong", { limit: 40 }));
  expect(nameForNewAccount(db, "åSE")).toEqual(refuse("nameTaken", { name: "åSE" }));
  expect(nameForNewAccount(db, " Class  4 ")).toEqual(ok("Class 4"));
});

test("knows an author by their name in any case and their exact password", async () => {
  const db = scratchDatabase();
  const author = await add(db, "Åse");
  expect(await checkPassword(db, " ÅSE", password)).toEqual(author);
  expect(await checkPassword(db, "Åse", password.toUpperCase())).toBeUndefined();
  expect(await checkPassword(db, "nobody", password)).toBeUndefined();
});

test("ends earlier sign-ins when a new password is set, but not when one is refused", async () => {
  const db = scratchDatabase();
  const { id, generation } = await add(db, "teacher");
  const key = startSignIn(db, { id, generation }, 0);
  expect(await setPassword(db, id, "1234567")).toEqual(refuse("passwordTooShort", { limit: 8 }));
  expect(await setPassword(db, id, "x".repeat(201))).toEqual(
    refuse("passwordTooLong", { limit: 200 }),
  );
  expect(findSignedIn(db, key, 0)?.name).toBe("teacher");

  await setPassword(db, id, "12345678");
  expect(findSignedIn(db, key, 0)).toBeUndefined();
  expect(await checkPassword(db, "teacher", password)).toBeUndefined();
  expect((await checkPassword(db, "teacher", "12345678"))?.id).toBe(id);
});
