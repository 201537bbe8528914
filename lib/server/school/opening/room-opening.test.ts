import { expect, test } from "vitest";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import { offeredQuizzes } from "./offered-quizzes";

function open(asTest: boolean, questions: Partial<QuestionContent>[]): ScratchRoom {
  const db = scratchDatabase();
  return new ScratchRoom(db, scratchAuthor(db), { asTest }, questions);
}

test("a test keeps a repeated question, and a race asks it once", () => {
  const twice = [1, 2].map(() => ({ text: "Name this organ.", answer: "Heart" }));
  expect(open(true, twice).view.room.questionCount).toBe(2);
  expect(open(false, twice).view.room.questionCount).toBe(1);
});

test("a race is refused when no question suits a clock", () => {
  expect(() => open(false, [{ type: "open", text: "Why?", answer: "So." }])).toThrow(
    "noneForClock",
  );
});

test("the form is told the marks of a test and the length of a race", () => {
  const { db, current, view } = open(false, SCIENCE_TEST);
  expect(offeredQuizzes(db, current.ownerId).filter(({ isPack }) => !isPack)).toMatchObject([
    { questionCount: 12, marks: 18, clockQuestionCount: view.room.questionCount },
  ]);
});
