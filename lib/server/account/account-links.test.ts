import { expect, test } from "vitest";
import { ok, refuse } from "@/lib/common/result";
import { accountLinks, accounts } from "@/lib/server/tables/account";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import {
  acceptInvitation,
  checkInvitation,
  checkResetLink,
  listOpenLinks,
  makeInvitation,
  makeResetLink,
  resetPassword,
  withdrawLink,
} from "./account-links";
import { checkPassword, listAccountNames, storePassword } from "./accounts";
import { findSignedIn, startSignIn } from "./sign-ins";

const DAY = 86_400_000;
const password = "a long enough password";

function scene() {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  db.update(accounts).set({ name: "teacher", nameKey: "teacher" }).run();
  const invite = (note = "") => makeInvitation(db, note, 0).value.token;
  const reset = () => makeResetLink(db, authorId, 0).value.token;
  return { db, authorId, invite, reset };
}

test("gives an account that is not the admin's to one of two who use an invitation at once", async () => {
  const { db, invite } = scene();
  const token = invite();
  const outcomes = await Promise.all(
    ["one", "other"].map((name) => acceptInvitation(db, token, { name, password }, 0)),
  );
  expect(outcomes).toContainEqual(refuse("linkSpent"));
  expect(outcomes).toContainEqual(ok(expect.objectContaining({ isAdmin: false })));
  expect(listAccountNames(db)).toHaveLength(2);
  expect(listOpenLinks(db, 0)).toEqual([]);
});

test("leaves an invitation unused by a look at it, a taken name or a short password", async () => {
  const { db, invite } = scene();
  const token = invite();
  const refusalOf = async (wanted) => (await acceptInvitation(db, token, wanted, 0)).refusal.code;
  expect(checkInvitation(db, token, 0).ok).toBe(true);
  expect(await refusalOf({ name: "TEACHER", password })).toBe("nameTaken");
  expect(await refusalOf({ name: "new", password: "short" })).toBe("passwordTooShort");
  expect(checkInvitation(db, token, 0).ok).toBe(true);
});

test("lets an invitation last a week, and a reset link a day", async () => {
  const { db, invite, reset } = scene();
  const [invitation, link] = [invite(), reset()];
  expect(checkResetLink(db, link, DAY - 1).ok).toBe(true);
  expect(await resetPassword(db, link, password, DAY)).toEqual(refuse("linkExpired"));
  expect(listOpenLinks(db, DAY).map(({ accountId }) => accountId)).toEqual([null]);
  expect(checkInvitation(db, invitation, 7 * DAY - 1).ok).toBe(true);
  expect(await acceptInvitation(db, invitation, { name: "late", password }, 7 * DAY)).toEqual(
    refuse("linkExpired"),
  );
});

test("stores nothing that opens a link, and takes no link for the other kind", () => {
  const { db, invite, reset } = scene();
  const [invitation, link] = [invite(), reset()];
  expect(JSON.stringify(db.select().from(accountLinks).all())).not.toContain(invitation);
  const [{ id }] = listOpenLinks(db, DAY);
  expect(checkInvitation(db, id, 0)).toEqual(refuse("linkUnknown"));
  expect(checkInvitation(db, link, 0)).toEqual(refuse("linkUnknown"));
  expect(checkResetLink(db, invitation, 0)).toEqual(refuse("linkUnknown"));
});

test("honours a withdrawal that comes while the password is being hashed", async () => {
  const { db, invite } = scene();
  const accepting = acceptInvitation(db, invite(), { name: "new", password }, 0);
  expect(withdrawLink(db, listOpenLinks(db, 0)[0].id).ok).toBe(true);
  expect(await accepting).toEqual(refuse("linkUnknown"));
});

test("tidies an invitation's note, and refuses a long one", () => {
  const { db, invite } = scene();
  invite("  the  music teacher ");
  expect(makeInvitation(db, "x".repeat(81), 0)).toEqual(refuse("noteTooLong", { limit: 80 }));
  expect(listOpenLinks(db, 0).map(({ note }) => note)).toEqual(["the music teacher"]);
});

test("a reset link sets the password once, and ends the sign-ins only then", async () => {
  const { db, authorId, reset } = scene();
  const token = reset();
  const [{ id }] = listOpenLinks(db, 0);
  const key = startSignIn(db, { id: authorId, generation: 1 }, 0);
  expect(findSignedIn(db, key, 0)).toBeDefined();
  const { name } = (await resetPassword(db, token, password, 0)).value;
  expect(findSignedIn(db, key, 0)).toBeUndefined();
  expect(await checkPassword(db, name, password)).toMatchObject({ id: authorId });
  expect(await resetPassword(db, token, "another password", 0)).toEqual(refuse("linkSpent"));
  expect(withdrawLink(db, id)).toEqual(refuse("linkSpent"));
});

test("a reset link dies with a newer one, and with a password set in another way", () => {
  const { db, authorId, reset } = scene();
  const [older, newer] = [reset(), reset()];
  expect([older, newer].map((token) => checkResetLink(db, token, 0).ok)).toEqual([false, true]);
  storePassword(db, authorId, "another hash");
  expect(checkResetLink(db, newer, 0)).toEqual(refuse("linkUnknown"));
});

test("makes no reset link for the admin, or for an account that is gone", () => {
  const { db, authorId } = scene();
  db.update(accounts).set({ isAdmin: true }).run();
  expect(makeResetLink(db, authorId, 0)).toEqual(refuse("ownAccount"));
  expect(makeResetLink(db, "nobody", 0)).toEqual(refuse("accountGone"));
});
