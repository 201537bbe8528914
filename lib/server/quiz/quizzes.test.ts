import type { SQL } from "drizzle-orm";
import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { changeableBy, playableBy, readableBy, selectQuizzes, updateQuiz } from "./quizzes";

test("lets others play an open quiz, but neither read nor change it", () => {
  const db = scratchDatabase();
  const [owner, other] = [scratchAuthor(db), scratchAuthor(db)];
  updateQuiz(db, scratchQuiz(db, owner, [], { name: "open" }), { isOpen: true }, 0);
  scratchQuiz(db, owner, [], { name: "private" });
  scratchQuiz(db, null, [], { name: "pack" });
  const names = (access: SQL | undefined) => selectQuizzes(db, access).map(({ name }) => name);

  expect(names(playableBy(undefined))).toEqual(["open", "pack"]);
  expect(names(playableBy(other))).toEqual(["open", "pack"]);
  expect(names(playableBy(owner))).toEqual(["open", "pack", "private"]);
  expect(names(readableBy(other))).toEqual(["pack"]);
  expect(names(changeableBy(other))).toEqual([]);
  expect(names(changeableBy(owner))).toEqual(["open", "private"]);
});

test("sorts week 2 before week 10, and counts each quiz's questions", () => {
  const db = scratchDatabase();
  const owner = scratchAuthor(db);
  scratchQuiz(db, owner, ["a", "b"], { name: "Week 10" });
  scratchQuiz(db, owner, [], { name: "week 2" });
  expect(selectQuizzes(db, changeableBy(owner))).toMatchObject([
    { name: "week 2", questionCount: 0 },
    { name: "Week 10", questionCount: 2 },
  ]);
});

test("stores nothing of a quiz with more than a hundred questions", () => {
  const db = scratchDatabase();
  const owner = scratchAuthor(db);
  expect(() => scratchQuiz(db, owner, Array(101).fill("a"))).toThrow("Split a quiz");
  expect(selectQuizzes(db, changeableBy(owner))).toEqual([]);
});
