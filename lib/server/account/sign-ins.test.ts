import { expect, test } from "vitest";
import { signIns } from "@/lib/server/tables/account";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { storePassword } from "./accounts";
import { endSignIn, findSignedIn, SIGN_IN_MS, startSignIn } from "./sign-ins";

function scene() {
  const db = scratchDatabase();
  return { db, author: { id: scratchAuthor(db), generation: 1 } };
}

test("signing out ends that sign-in, and not the author's others", () => {
  const { db, author } = scene();
  const [classroom, home] = [startSignIn(db, author, 0), startSignIn(db, author, 0)];
  endSignIn(db, classroom);
  expect(findSignedIn(db, classroom, 0)).toBeUndefined();
  expect(findSignedIn(db, home, 0)?.id).toBe(author.id);
});

test("a sign-in runs out, and is then cleared by the next", () => {
  const { db, author } = scene();
  const key = startSignIn(db, author, 0);
  expect(findSignedIn(db, key, SIGN_IN_MS - 1)).toBeDefined();
  expect(findSignedIn(db, key, SIGN_IN_MS)).toBeUndefined();
  startSignIn(db, author, SIGN_IN_MS);
  expect(db.select().from(signIns).all()).toHaveLength(1);
});

test("a password that was replaced while it was being checked signs nobody in", () => {
  const { db, author } = scene();
  storePassword(db, author.id, "another hash");
  expect(findSignedIn(db, startSignIn(db, author, 0), 0)).toBeUndefined();
});

test("what the database holds of a sign-in is no key to it", () => {
  const { db, author } = scene();
  startSignIn(db, author, 0);
  const [{ keyHash }] = db.select().from(signIns).all();
  expect(findSignedIn(db, keyHash, 0)).toBeUndefined();
});
