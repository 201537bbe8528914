import { expect, test } from "vitest";
import { hashPassword, passwordMatches } from "./passwords";

test("salts each hash afresh", async () => {
  expect(await hashPassword("the same")).not.toBe(await hashPassword("the same"));
});

test("matches a password however the keyboard encoded its letters, and no other", async () => {
  const hash = await hashPassword("bl\u00e5 himmel");
  expect(await passwordMatches("bla\u030a himmel", hash)).toBe(true);
  expect(await passwordMatches("bla himmel", hash)).toBe(false);
});
