import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { loadPacks, readPacks } from "./packs";
import { listQuestions } from "./questions";
import { changeableBy, createQuiz, playableBy, selectQuizzes } from "./quizzes";

const packs = readPacks("packs");

test("the packs load once, open to all and changeable by none", () => {
  const db = scratchDatabase();
  expect([loadPacks(db, packs, 0), loadPacks(db, packs, 1)]).toEqual([packs.length, 0]);
  expect(selectQuizzes(db, playableBy(undefined))).toHaveLength(packs.length);
  expect(selectQuizzes(db, changeableBy(scratchAuthor(db)))).toEqual([]);
});

test("a corrected pack keeps its questions' ids, and leaves copies alone", () => {
  const db = scratchDatabase();
  const [pack] = packs;
  loadPacks(db, [pack], 0);
  const copyId = createQuiz(db, scratchAuthor(db), pack, 0);
  const corrected = pack.questions.with(0, { ...pack.questions[0], answer: "Corrected" });
  expect(loadPacks(db, [{ ...pack, questions: corrected }], 1)).toBe(1);
  expect(listQuestions(db, pack.id)).toMatchObject(corrected);
  expect(listQuestions(db, copyId)[0].answer).toBe(pack.questions[0].answer);
});
