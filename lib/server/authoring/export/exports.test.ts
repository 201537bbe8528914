import { expect, test } from "vitest";
import { isTooLargeToImport } from "@/lib/formats/write/outlook";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { storePicture } from "@/lib/server/quiz/pictures";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { listOwnQuizzes, surveyExports } from "./exports";

test("a library is the author's own quizzes, without the packs or anybody else's", () => {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const own = scratchQuiz(db, author, ["Mine?"]);
  scratchQuiz(db, scratchAuthor(db), ["Theirs?"]);
  scratchQuiz(db, null, ["Everybody's?"]);
  expect(listOwnQuizzes(db, author).map((quiz) => quiz.id)).toEqual([own]);
});

test("pictures make only the files that carry them too large to import", async () => {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  storePicture(db, { hash: "a", type: "image/png", bytes: new Uint8Array(140 * 1024) }, 0);
  const picture = { hash: "a", alt: "", width: 1, height: 1 };
  const questions = Array(60).fill({ ...BLANK_QUESTION, text: "Who?", answer: "me", picture });
  for (const name of "AB") createQuiz(db, author, { ...newQuizSettings(name, "en"), questions }, 0);
  const tooLarge = async (quizzes) =>
    (await surveyExports(db, quizzes)).filter(isTooLargeToImport).map(({ format }) => format);
  expect(await tooLarge(listOwnQuizzes(db, author))).toEqual(["json", "moodle"]);
  expect(await tooLarge(listOwnQuizzes(db, author).slice(1))).toEqual([]);
});
