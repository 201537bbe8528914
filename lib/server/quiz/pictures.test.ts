import { expect, test } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { startShow } from "@/lib/server/show/shows";
import { quizzes } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { clearUnusedPictures, findPicture, storePicture } from "./pictures";
import { listQuestions } from "./questions";
import { createQuiz } from "./quizzes";
import { RECEIPT_LIFE_MS } from "./receipts";

test("keeps a picture while a quiz, a snapshot or an edit on its way may use it", () => {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const hashes = ["played", "written", "unused"];
  for (const hash of hashes)
    storePicture(db, { hash, type: "image/png", bytes: Buffer.from(hash) }, 0);
  const quizWith = (hash) => {
    const picture = { hash, alt: "A flag", width: 3, height: 2 };
    const questions = ["One?", "Two?"].map((text) => ({
      ...BLANK_QUESTION,
      text,
      answer: "x",
      picture,
    }));
    return createQuiz(db, authorId, { ...newQuizSettings(hash, "en"), questions }, 0);
  };
  const quizId = quizWith("played");
  const contenders = [{ name: "Jo", occupation: "", quizId }];
  startShow(db, { contenders, generalQuizId: quizId, seconds: 60 }, { deviceId: "d", authorId }, 0);
  db.delete(quizzes).run();
  expect(listQuestions(db, quizWith("written"))[0].picture?.alt).toBe("A flag");
  const kept = () => hashes.filter((hash) => findPicture(db, hash));

  clearUnusedPictures(db, RECEIPT_LIFE_MS);
  expect(kept()).toEqual(hashes);
  clearUnusedPictures(db, RECEIPT_LIFE_MS + 1);
  expect(kept()).toEqual(["played", "written"]);
});
