import { expect, test } from "vitest";
import { USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import { sheetsFor } from "@/lib/authoring/paper/paper";
import { clearUnusedPictures, findPicture, storePicture } from "@/lib/server/quiz/pictures";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { questions, quizzes } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { dealPaper, findPaper, MOST_PREVIEWS, notePrinting, printedPapers } from "./papers";

function scene({ isPack = false } = {}) {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const texts = Array.from({ length: 12 }, (_, index) => `Question ${index}?`);
  const quizId = scratchQuiz(db, isPack ? null : author, texts);
  db.update(questions)
    .set({ wrong: ["no", "maybe"] })
    .run();
  let now = 0;
  const deal = (options = {}, by = author) => {
    const quiz = findQuiz(db, quizId, readableBy(by));
    return dealPaper(db, by, [quiz], { ...USUAL_OPTIONS, ...options }, (now += 1));
  };
  return { db, author, quizId, deal };
}

test("papers that need different keys have different codes", () => {
  const { db, deal } = scene();
  const codes = [
    {},
    { versions: 2 },
    { versions: 2, seed: 2 },
    { choices: true },
    { choices: true, seed: 2 },
    { pick: "range", from: 2 },
    { pick: "random" },
    { pick: "random", count: 5 },
    { sheet: "night" },
    { sheet: "night", round: 4 },
  ].map((options) => deal(options).code);
  db.update(questions).set({ answer: "changed" }).run();
  expect(new Set([...codes, deal().code]).size).toBe(codes.length + 1);
});

test("a paper, its key, its answers and its slides share a code, whatever their look", () => {
  const { deal } = scene();
  const looks = [{ key: "only" }, { sheet: "answers" }, { sheet: "slides" }, { large: true }];
  for (const look of [...looks, { title: "Friday" }]) {
    expect(deal({ choices: true, ...look }).code).toBe(deal({ choices: true }).code);
  }
});

test("a kept paper is offered only as sheets that number its questions alike", () => {
  const { deal } = scene();
  expect(sheetsFor(deal())).toEqual(["test", "answers", "slides"]);
  expect(sheetsFor(deal({ versions: 2 }))).toEqual(["test"]);
  expect(sheetsFor(deal({ sheet: "night" }))).toEqual(["night", "slides"]);
});

test("a code gives the paper as it was, with its pictures, after its questions have gone", () => {
  const { db, author, deal } = scene();
  storePicture(db, { hash: "otter", type: "image/png", bytes: new Uint8Array(1) }, 0);
  db.update(questions)
    .set({ picture: { hash: "otter", alt: "", width: 1, height: 1 } })
    .run();
  const paper = deal({ versions: 2, seed: 77, choices: true });
  db.delete(questions).run();
  clearUnusedPictures(db, 2 * RECEIPT_LIFE_MS);
  expect(deal()).toBeUndefined();
  expect(findPaper(db, author, paper.code)).toEqual(paper);
  expect(findPicture(db, "otter")).toBeDefined();

  db.delete(quizzes).run();
  expect(findPaper(db, author, paper.code)).toBeUndefined();
});

test("a printed paper is listed and outlasts the previews, of which the latest are kept", () => {
  const { db, author, quizId, deal } = scene();
  const { code } = deal();
  notePrinting(db, author, { code, title: "Friday" }, 5);
  notePrinting(db, author, { code, title: "Again" }, 9);
  const [oldest, next] = Array.from(
    { length: MOST_PREVIEWS + 1 },
    (_, seed) => deal({ versions: 2, seed }).code,
  );
  expect(printedPapers(db, author, quizId)).toEqual([{ code, title: "Friday", printedAt: 5 }]);
  expect(findPaper(db, author, oldest)).toBeUndefined();
  expect(findPaper(db, author, next)).toBeDefined();
});

test("a paper is its author's alone, even of a starter pack", () => {
  const { db, author, quizId, deal } = scene({ isPack: true });
  const colleague = scratchAuthor(db);
  const { code } = deal();
  notePrinting(db, colleague, { code, title: "Mine" }, 1);
  expect(findPaper(db, colleague, code)).toBeUndefined();
  expect(printedPapers(db, author, quizId)).toEqual([]);
  expect(deal({}, colleague).code).not.toBe(code);
});
