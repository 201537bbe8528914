import { expect, test } from "vitest";
import type { LibraryChange } from "@/lib/authoring/library/library";
import { refuse } from "@/lib/common/result";
import { listQuestions } from "@/lib/server/quiz/questions";
import { playableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { applyChange } from "./library";
import { readLibrary } from "./shelves";

function scene() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const change = (wanted: LibraryChange, by = author) => applyChange(db, by, wanted, "copy", 1);
  return { db, author, change, library: () => readLibrary(db, author) };
}

test("copies a pack as a private quiz with new question ids and the same label", () => {
  const { db, change, library } = scene();
  const quizId = scratchQuiz(db, null, ["a"], { name: "Pack", modelWritten: true });
  change({ type: "copy", quizId });
  const [copy] = library().own;
  expect(copy).toMatchObject({ name: "Pack (copy)", isOpen: false, modelWritten: true });
  const [copied] = listQuestions(db, copy?.id ?? "");
  expect(copied?.text).toBe("a");
  expect(copied?.id).not.toBe(listQuestions(db, quizId)[0]?.id);
});

test("keeps a binned quiz from players, and restores it as it was", () => {
  const { db, author, change, library } = scene();
  const quizId = scratchQuiz(db, author, ["a"], { folder: "Term" });
  change({ type: "setOpen", quizId, isOpen: true });
  const before = library();
  change({ type: "bin", quizId });
  expect(library()).toMatchObject({ own: [], bin: [{ id: quizId }] });
  expect(selectQuizzes(db, playableBy(author))).toEqual([]);
  change({ type: "restore", quizId });
  expect(library()).toEqual(before);
});

test("deletes a quiz for good only from the bin", () => {
  const { db, author, change, library } = scene();
  const quizId = scratchQuiz(db, author, ["a"]);
  expect(change({ type: "erase", quizId })).toEqual(refuse("quizGone"));
  change({ type: "bin", quizId });
  change({ type: "erase", quizId });
  expect(library().bin).toEqual([]);
  expect(listQuestions(db, quizId)).toEqual([]);
});

test("renames a folder for one author only, bin included, and joins it to a namesake", () => {
  const { db, author, change, library } = scene();
  const other = scratchAuthor(db);
  scratchQuiz(db, other, [], { folder: "old" });
  scratchQuiz(db, author, [], { folder: "old" });
  scratchQuiz(db, author, [], { folder: "New" });
  change({ type: "bin", quizId: scratchQuiz(db, author, [], { folder: "old" }) });

  expect(change({ type: "renameFolder", folder: "old", name: " " })).toEqual(refuse("noName"));
  expect(change({ type: "renameFolder", folder: "old", name: "Old" })).toMatchObject({
    value: { name: "Old" },
  });
  change({ type: "renameFolder", folder: "Old", name: "new" });
  const { own, bin } = library();
  expect([...own, ...bin].map(({ folder }) => folder)).toEqual(["New", "New", "New"]);
  expect(readLibrary(db, other).own).toMatchObject([{ folder: "old" }]);
});

test("changes neither a pack nor another author's open quiz", () => {
  const { db, author, change, library } = scene();
  const other = scratchAuthor(db);
  const open = scratchQuiz(db, author, ["a"]);
  const pack = scratchQuiz(db, null, ["a"]);
  change({ type: "setOpen", quizId: open, isOpen: true });
  const before = library();
  const changes = [open, pack].flatMap((quizId): LibraryChange[] => [
    { type: "rename", quizId, name: "Mine" },
    { type: "file", quizId, folder: "Mine" },
    { type: "setOpen", quizId, isOpen: false },
    { type: "bin", quizId },
    { type: "restore", quizId },
    { type: "erase", quizId },
  ]);
  for (const wanted of changes) expect(change(wanted, other)).toEqual(refuse("quizGone"));
  expect(change({ type: "copy", quizId: open }, other)).toEqual(refuse("quizGone"));
  expect(library()).toEqual(before);
});
