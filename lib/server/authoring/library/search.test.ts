import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { refuse } from "@/lib/common/result";
import { appendQuestions } from "@/lib/server/quiz/questions";
import { questions } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { SCIENCE_TEST } from "@/testing/science-test";
import { applyChange } from "./library";
import { searchLibrary } from "./search";

function scene() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const find = (query: string) => {
    const found = searchLibrary(db, author, query);
    if (!found.ok) throw new Error(found.refusal.code);
    return found.value;
  };
  return { db, author, find, texts: (query: string) => find(query).hits.map(({ text }) => text) };
}

test.each([
  ["ØSTERS", "Hva er østers?"],
  ["москва", "Где МОСКВА?"],
  ["ΟΔΟΣ", "Ποια οδος;"],
  ["東京", "東京はどこ?"],
  ["cafe\u0301", "Which café?"],
  ["king's", "The king’s name?"],
  ["%", "What is 5% of 20?"],
  ["_", "Fill in c_t"],
  ["\\", "Is \\ a slash?"],
  ["river longest", "The longest river?"],
])("finds by %s only %s", (query, text) => {
  const { db, author, texts } = scene();
  scratchQuiz(db, author, ["Another river?", text]);
  expect(texts(query)).toEqual([text]);
});

test("finds quizzes by name or folder, and questions by answer", () => {
  const { db, author, find, texts } = scene();
  const id = scratchQuiz(db, author, ["a"], { name: "Ørret", folder: "Fisk" });
  expect(find("ørr").quizzes).toMatchObject([{ id }]);
  expect(find("FISK").quizzes).toMatchObject([{ id }]);
  expect(texts("yes")).toEqual(["a"]);
});

test("leaves out what is deleted or another author's, and lists the packs last", () => {
  const { db, author, texts } = scene();
  scratchQuiz(db, null, ["owl pack"], { name: "A" });
  scratchQuiz(db, scratchAuthor(db), ["owl theirs"]);
  scratchQuiz(db, author, ["owl mine", "owl deleted"]);
  db.update(questions).set({ deletedAt: 1 }).where(eq(questions.text, "owl deleted")).run();
  applyChange(db, author, { type: "bin", quizId: scratchQuiz(db, author, ["owl bin"]) }, "", 1);
  expect(texts("owl")).toEqual(["owl mine", "owl pack"]);
});

test("lists a hundred hits, and says when there are more", () => {
  const { db, author, find, texts } = scene();
  scratchQuiz(db, author, Array(100).fill("owl"));
  expect(find("owl").isCapped).toBe(false);
  scratchQuiz(db, author, ["owl"]);
  expect(find("owl").isCapped).toBe(true);
  expect(texts("owl")).toHaveLength(100);
});

test("refuses an overlong query", () => {
  const { db, author } = scene();
  expect(searchLibrary(db, author, "a".repeat(201))).toEqual(
    refuse("queryTooLong", { limit: 200 }),
  );
});

test("finds a question by one of its parts, and gives its key in words", () => {
  const { db, author, find } = scene();
  appendQuestions(db, scratchQuiz(db, author, []), SCIENCE_TEST);
  expect(find("joule").hits).toMatchObject([
    { answer: "force → newton; energy → joule; current → ampere" },
  ]);
});
