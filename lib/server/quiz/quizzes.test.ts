import type { SQL } from "drizzle-orm";
import { expect, test } from "vitest";
import { BLANK_QUESTION, newQuizSettings, QUESTION_TYPES } from "@/lib/quiz/quiz";
import { againstClock } from "@/lib/quiz/types/types";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { listQuestions } from "./questions";
import {
  changeableBy,
  createQuiz,
  findQuiz,
  playableBy,
  readableBy,
  selectQuizzes,
  updateQuiz,
} from "./quizzes";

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

test("counts just the questions that `againstClock` keeps, whatever their type and parts", () => {
  const db = scratchDatabase();
  const owner = scratchAuthor(db);
  const [plain, spotted] = [{ answer: "a" }, { answer: "a", spot: { x: 0, y: 0 } }];
  for (const type of QUESTION_TYPES) {
    for (const parts of [[], [plain], [spotted], [plain, plain]]) {
      const questions = [{ ...BLANK_QUESTION, text: "___", type, parts }];
      const id = createQuiz(db, owner, { ...newQuizSettings(type, "en"), questions }, 0);
      expect(findQuiz(db, id, undefined)?.clockQuestionCount, `${type} ${parts.length}`).toBe(
        againstClock(listQuestions(db, id)).length,
      );
    }
  }
});
