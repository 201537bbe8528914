import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { applyEdit } from "@/lib/authoring/editor/apply";
import { waitingIn } from "@/lib/authoring/editor/unanswered";
import { inverseOf } from "@/lib/authoring/editor/undo";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { markedByHand, withAnswers } from "@/lib/quiz/unanswered";
import { problemsWith } from "@/lib/quiz/problems";
import { undoImport } from "@/lib/server/authoring/import/import-undo";
import { previewImport, storeImport } from "@/lib/server/authoring/import/imports";
import { applyChange } from "@/lib/server/authoring/library/library";
import { newId } from "@/lib/server/ids";
import { clearUnusedPictures, findPicture, storePicture } from "@/lib/server/quiz/pictures";
import { changeableBy, createQuiz, findQuiz } from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { listWithUnanswered } from "@/lib/server/quiz/unanswered";
import { ensureCommands } from "@/scripts/bundles.mjs";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { savedQuiz, saveEdit } from "./edits";

beforeAll(ensureCommands);

const asked = (text, answer = "") => ({ ...BLANK_QUESTION, text, answer });
const upload = (text, choices = {}) => ({ bytes: Buffer.from(text), choices, locale: "en" });

function setUp() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const find = (id) => findQuiz(db, id, changeableBy(author));
  return {
    db,
    author,
    find,
    load: (id) => savedQuiz(db, find(id)),
    make: (questions) => createQuiz(db, author, { ...newQuizSettings("Q", "en"), questions }, 0),
    save: (id, change) => saveEdit(db, author, id, { id: newId(), ...change }, 5),
  };
}

const completing = ({ id, content }, answer = "it") => ({
  kind: "complete",
  questionId: id,
  content: withAnswers(content, [answer]),
});

test("a worksheet without answers comes in as drafts, with its options and marks", async () => {
  const { db, author, find, load, save } = setUp();
  const sheet = upload("1. Which is a mammal? (2 marks)\na) Shark\nb) Whale\n2. Who wrote Emma?");
  const preview = await previewImport(db, author, "a", sheet);
  expect(preview.value).toMatchObject({ count: 0, draftCount: 2, unusableCount: 0 });
  const [id] = (await storeImport(db, author, "a", sheet, 1)).value;
  expect(find(id)).toMatchObject({ questionCount: 0, draftCount: 2 });

  const [first, second] = load(id).unanswered;
  save(id, completing(second, "Austen"));
  save(id, completing(first, "Whale"));
  expect(find(id)).toMatchObject({ questionCount: 2, draftCount: 0 });
  expect(load(id).questions).toMatchObject([
    { answer: "Whale", wrong: ["Shark"], marks: 2, showChoices: true },
    { text: "Who wrote Emma?", answer: "Austen" },
  ]);
});

test("drafts hold their places in a full quiz, and go when the import is undone", async () => {
  const { db, author, find, load, make, save } = setUp();
  const id = make([...Array(97).fill(asked("Old?", "a")), asked("Waiting?")]);
  const sheet = upload("1. Who is one?\n2. Who is two?\n3. Who is three?", { into: id });
  const ids = (await storeImport(db, author, "a", sheet, 1)).value;
  expect(ids.map((one) => find(one).draftCount)).toEqual([3, 1]);
  save(id, completing(load(id).unanswered[1]));
  expect(await undoImport(db, author, "a", 9)).toMatchObject({ keptQuestions: 1 });
  expect(load(id).unanswered).toMatchObject([{ content: { text: "Waiting?" } }]);

  for (const questionId of ["x", "y"])
    save(id, { kind: "add", questionId, content: asked("New?", "a") });
  expect(save(id, completing(load(id).unanswered[0])).refusal.code).toBe("quizFull");
  expect(find(id).draftCount).toBe(1);
});

test("a second tab cannot overwrite an answer, nor another quiz reach a draft", () => {
  const { load, make, save } = setUp();
  const [id, other] = [make([asked("Who?")]), make([])];
  const [draft] = load(id).unanswered;
  save(other, { kind: "dismiss", questionId: draft.id });
  expect(save(other, completing(draft)).refusal.code).toBe("gone");
  save(id, completing(draft, "Ada"));
  expect(save(id, completing(draft, "Bo")).theirs.answer).toBe("Ada");
  const stale = { kind: "reopen", questionId: draft.id, base: "old" };
  expect(save(id, stale).refusal.code).toBe("changedElsewhere");
});

test("a copy has the drafts in their places, and a draft's picture is not cleared", () => {
  const { db, author, make } = setUp();
  const picture = { hash: "h", alt: "", width: 1, height: 1 };
  for (const hash of ["h", "unused"])
    storePicture(db, { hash, type: "image/png", bytes: new Uint8Array(1) }, 0);
  const all = [asked("A?"), asked("B?", "b"), { ...asked("C?"), picture }, asked("D?")];
  const copy = applyChange(db, author, { type: "copy", quizId: make(all) }, "copy", 1);
  expect(listWithUnanswered(db, copy.value.id)).toMatchObject(all);
  clearUnusedPictures(db, 2 * RECEIPT_LIFE_MS);
  expect(["h", "unused"].filter((hash) => findPicture(db, hash))).toEqual(["h"]);
});

test("several gaps, and marking by hand, make sound questions", () => {
  const gaps = withAnswers(asked("___ and ___"), ["salt", " pepper"]);
  expect(gaps).toMatchObject({ type: "gaps", parts: [{ answer: "salt" }, { answer: "pepper" }] });
  expect([gaps, markedByHand(asked("Why?"))].flatMap((one) => problemsWith(one, true))).toEqual([]);
});

test("the editor foresees where the server puts every question and draft", () => {
  const { load, make, save } = setUp();
  const kinds = fc.constantFrom("complete", "dismiss", "delete", "reorder", "add", "undo");
  const steps = fc.array(fc.tuple(kinds, fc.nat(5), fc.nat(5)), { maxLength: 12, size: "max" });
  const outline = (quiz) => [
    quiz.questions.map(({ id }) => id),
    waitingIn(quiz).map(({ id, at }) => [id, at]),
  ];
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 2, maxLength: 6 }), steps, (shape, moves) => {
      const id = make(shape.map((isDraft) => asked("Who?", isDraft ? "" : "a")));
      let quiz = load(id);
      const history = [];
      for (const [kind, which, to] of moves) {
        const [draft, question] = [waitingIn(quiz), quiz.questions].map((l) => l[which % l.length]);
        const about = question && { kind, questionId: question.id, base: question.version, to };
        const change = {
          complete: () => draft && completing(draft),
          dismiss: () => draft && { kind, questionId: draft.id },
          delete: () => about,
          reorder: () => about,
          add: () => ({ kind, questionId: newId(), content: asked("New?", "a") }),
          undo: () => history.length > 0 && inverseOf(history.pop(), quiz),
        }[kind]();
        if (!change) continue;
        const edit = { ...change, id: newId() };
        if (kind !== "undo") history.push({ edit, before: quiz });
        expect(save(id, edit).outcome).toBe("applied");
        quiz = applyEdit(quiz, edit);
        expect(outline(quiz)).toEqual(outline(load(id)));
      }
    }),
    { numRuns: 30 },
  );
});
