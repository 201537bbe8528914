import { expect, test } from "vitest";
import { transaction } from "@/lib/server/database";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { searchLibrary } from "./search";
import { readLibrary } from "./shelves";

const weeks = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => `Week ${from + n}`);

function largeLibrary() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const folders = { Åker: weeks(1, 10), Zoo: weeks(11, 70), "": weeks(71, 120) };
  transaction(db, () => {
    for (const [folder, names] of Object.entries(folders)) {
      for (const name of names.toReversed()) scratchQuiz(db, author, ["Why?"], { name, folder });
    }
  });
  return { db, author };
}

test("runs from page to page, folder by folder in the reader's alphabet", () => {
  const { db, author } = largeLibrary();
  const pages = [1, 2, 3].map((page) => readLibrary(db, author, page, "nb"));
  expect(pages.map(({ own }) => own.map(({ name }) => name))).toEqual([
    weeks(71, 120),
    weeks(11, 60),
    [...weeks(61, 70), ...weeks(1, 10)],
  ]);
  expect(pages[0].folderStarts).toEqual([
    { folder: "", page: 1 },
    { folder: "Zoo", page: 2 },
    { folder: "Åker", page: 3 },
  ]);
});

test("gives the nearest page for one that does not exist", () => {
  const { db, author } = largeLibrary();
  const given = [NaN, -1, 2.5, Infinity].map((page) => readLibrary(db, author, page).paging.page);
  expect(given).toEqual([1, 1, 2, 3]);
});

test("a search counts every quiz that it finds, and lists them a page at a time", () => {
  const { db, author } = largeLibrary();
  scratchQuiz(db, null, ["Why?"], { name: "A week's pack" });
  const { quizCount, paging, quizzes } = searchLibrary(db, author, "week", 3).value;
  expect([quizCount, paging]).toEqual([121, { page: 3, pages: 3 }]);
  expect(quizzes.map(({ name }) => name)).toEqual([...weeks(101, 120), "A week's pack"]);
});
