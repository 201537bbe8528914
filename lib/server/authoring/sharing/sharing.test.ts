import { expect, test } from "vitest";
import { refuse } from "@/lib/common/result";
import { BLANK_QUESTION, contentOf, newQuizSettings } from "@/lib/quiz/quiz";
import { applyChange } from "@/lib/server/authoring/library/library";
import { readLibrary } from "@/lib/server/authoring/library/shelves";
import { clearUnusedPictures, findPicture, storePicture } from "@/lib/server/quiz/pictures";
import { listQuestions } from "@/lib/server/quiz/questions";
import { createQuiz, findQuiz, playableBy, readableBy } from "@/lib/server/quiz/quizzes";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { findShared, setShared, shareTokenOf, takeCopy } from "./sharing";

const picture = { hash: "otter", alt: "An otter", width: 4, height: 3 };
const question = { ...BLANK_QUESTION, text: "Who?", answer: "Otter", wrong: ["Seal"], picture };

function scene() {
  const db = scratchDatabase();
  const [giver, taker] = [scratchAuthor(db), scratchAuthor(db)];
  storePicture(db, { hash: picture.hash, type: "image/png", bytes: new Uint8Array(1) }, 0);
  const quiz = { ...newQuizSettings("Rivers", "nb"), folder: "Mine", questions: [question] };
  const quizId = createQuiz(db, giver, quiz, 0);
  setShared(db, giver, quizId, true);
  const token = shareTokenOf(db, quizId);
  const take = (visitId = "first", by = taker) => takeCopy(db, by, { token, visitId }, "copy", 0);
  const change = (type, more = {}) => applyChange(db, giver, { type, quizId, ...more }, "copy", 0);
  return { db, giver, taker, quizId, token, take, change };
}

test("gives a private copy in no folder, which outlives the original with its pictures", () => {
  const { db, taker, take, change } = scene();
  change("setOpen", { isOpen: true });
  const id = take().value;
  change("bin");
  change("erase");
  clearUnusedPictures(db, Number.MAX_SAFE_INTEGER);
  expect(readLibrary(db, taker).own).toMatchObject([
    { id, name: "Rivers", language: "nb", folder: "", isOpen: false },
  ]);
  expect(listQuestions(db, id).map(contentOf)).toEqual([question]);
  expect(findPicture(db, picture.hash)).toBeDefined();
});

test("keeps the original private", () => {
  const { db, taker, quizId, take } = scene();
  take();
  expect(findQuiz(db, quizId, readableBy(taker))).toBeUndefined();
  expect(findQuiz(db, quizId, playableBy(taker))).toBeUndefined();
});

test("gives one copy for a double press, and another for another visit or colleague", () => {
  const { db, taker, take } = scene();
  expect(take()).toEqual(take());
  take("second");
  expect(readLibrary(db, taker).own.map(({ name }) => name)).toEqual(["Rivers", "Rivers (copy)"]);
  const third = scratchAuthor(db);
  take("first", third);
  expect(readLibrary(db, third).own).toHaveLength(1);
});

test("keeps one link for a quiz, and never brings a withdrawn one back", () => {
  const { db, giver, quizId, token, take } = scene();
  setShared(db, giver, quizId, true);
  expect(shareTokenOf(db, quizId)).toBe(token);
  setShared(db, giver, quizId, false);
  setShared(db, giver, quizId, true);
  expect(take()).toEqual(refuse("linkDead"));
  expect(findShared(db, shareTokenOf(db, quizId)).owner.id).toBe(giver);
});

test("gives nothing while the quiz is in the bin", () => {
  const { take, change } = scene();
  change("bin");
  expect(take()).toEqual(refuse("linkDead"));
  change("restore");
  expect(take().ok).toBe(true);
});

test("lets only its author make or withdraw a quiz's link, and nobody a pack's", () => {
  const { db, taker, quizId, token } = scene();
  expect(setShared(db, taker, quizId, false)).toEqual(refuse("quizGone"));
  expect(setShared(db, taker, scratchQuiz(db, null, ["Pack?"]), true)).toEqual(refuse("quizGone"));
  expect(findShared(db, token)).toBeDefined();
  expect(findShared(db, quizId)).toBeUndefined();
});
