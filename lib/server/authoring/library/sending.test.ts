import { expect, test } from "vitest";
import type { Sending } from "@/lib/authoring/library/library";
import { refuse } from "@/lib/common/result";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { sendToQuiz } from "./sending";
import { readLibrary } from "./shelves";

const WAYS = ["move", "copy"] as const;

function scene() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const ids = (quizId: string) => listQuestions(db, quizId).map(({ id }) => id);
  const send = (way: Sending["way"], questionIds: string[], to: Sending["to"]) =>
    sendToQuiz(db, author, { way, questionIds, to }, 1);
  return { db, author, ids, send };
}

test("moves questions to the end in the order given, with their ids", () => {
  const { db, author, ids, send } = scene();
  const [from, quizId] = [scratchQuiz(db, author, ["a", "b"]), scratchQuiz(db, author, ["c"])];
  const [moved, there] = [ids(from).reverse(), ids(quizId)];
  expect(send("move", [...moved, ...there], { quizId })).toMatchObject({ value: { count: 2 } });
  expect([ids(from), ids(quizId)]).toEqual([[], [...there, ...moved]]);
  expect(send("move", moved, { quizId })).toEqual(refuse("alreadyThere"));
});

test("copies a question once under a new id, however often it is named", () => {
  const { db, author, ids, send } = scene();
  const [from, quizId] = [scratchQuiz(db, author, ["a"]), scratchQuiz(db, author, [])];
  send("copy", [...ids(from), ...ids(from)], { quizId });
  expect(listQuestions(db, quizId)).toMatchObject([{ text: "a" }]);
  expect(new Set([...ids(from), ...ids(quizId)]).size).toBe(2);
});

test.each(WAYS)("will %s none if they do not all fit", (way) => {
  const { db, author, ids, send } = scene();
  const from = scratchQuiz(db, author, ["a", "b", "c".repeat(155)], { longQuestions: true });
  const quizId = scratchQuiz(db, author, Array(99).fill("d"));
  const all = ids(from);
  expect(send(way, all.slice(0, 2), { quizId })).toEqual(
    refuse("quizFull", { limit: 100, room: 1 }),
  );
  expect(send(way, [...all, ...ids(quizId)], { newName: "All" })).toEqual(
    refuse("tooManyQuestions", { limit: 100 }),
  );
  expect([ids(from), ids(quizId).length]).toEqual([all, 99]);
});

test.each(WAYS)("to %s a long question turns on long questions where it goes", (way) => {
  const { db, author, ids, send } = scene();
  const from = scratchQuiz(db, author, ["c".repeat(155)], { longQuestions: true });
  const quizId = scratchQuiz(db, author, ["d"]);
  expect(send(way, ids(from), { quizId })).toMatchObject({ value: { turnedOnLong: true } });
  expect(findQuiz(db, quizId, changeableBy(author))?.longQuestions).toBe(true);
});

test("makes a new quiz that suits its questions, and none when refused", () => {
  const { db, author, ids, send } = scene();
  const settings = { longQuestions: true, language: "nb", modelWritten: true };
  const pack = scratchQuiz(db, null, ["c".repeat(155)], settings);
  expect(send("move", ids(pack), { newName: "Moved" })).toEqual(refuse("notMovable"));
  expect(send("copy", ids(pack), { newName: " " })).toEqual(refuse("noName"));
  send("copy", ids(pack), { newName: "Copied" });
  expect(readLibrary(db, author).own).toMatchObject([
    { ...settings, name: "Copied", questionCount: 1 },
  ]);
});

test.each(WAYS)("will %s nothing from or to another author's quiz, or to a pack", (way) => {
  const { db, author, ids, send } = scene();
  const [mine, theirs] = [
    scratchQuiz(db, author, ["a"]),
    scratchQuiz(db, scratchAuthor(db), ["b"]),
  ];
  expect(send(way, [...ids(mine), ...ids(theirs)], { newName: "Both" })).toEqual(
    refuse("questionsGone"),
  );
  for (const quizId of [theirs, scratchQuiz(db, null, [])]) {
    expect(send(way, ids(mine), { quizId })).toEqual(refuse("quizGone"));
  }
});
