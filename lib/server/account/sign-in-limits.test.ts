import { expect, test } from "vitest";
import { newId } from "@/lib/server/ids";
import { tryPassword } from "./sign-in-limits";

const outcomeOf = async (who, now, isRight) => {
  const tried = await tryPassword(who, now, async () => isRight);
  return tried.ok ? tried.value : tried.refusal.values.seconds;
};

test("holds up a guesser, however many tries come at once, and not the author elsewhere", async () => {
  const guesser = { name: newId(), address: newId() };
  const outcomes = await Promise.all(
    Array.from({ length: 100 }, () => outcomeOf(guesser, 0, false)),
  );
  expect(outcomes.filter((outcome) => outcome === false)).toHaveLength(8);
  expect(await outcomeOf({ ...guesser, name: guesser.name.toUpperCase() }, 10_000, true)).toBe(20);
  expect(await outcomeOf({ ...guesser, address: newId() }, 10_000, true)).toBe(true);
  expect(await outcomeOf(guesser, 30_000, true)).toBe(true);
});

test("never holds up those who know their password", async () => {
  const author = { name: newId(), address: newId() };
  for (let visit = 0; visit < 100; visit++) expect(await outcomeOf(author, 0, true)).toBe(true);
});
