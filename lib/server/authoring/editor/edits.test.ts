import fc from "fast-check";
import { expect, test } from "vitest";
import { afterReply, applyEdit } from "@/lib/authoring/editor/apply";
import type { Change, Edit, EditedQuiz } from "@/lib/authoring/editor/edit";
import { editSchema } from "@/lib/authoring/editor/schema";
import { insistOn, inverseOf, longTurnedBack } from "@/lib/authoring/editor/undo";
import { BLANK_QUESTION, contentOf, newQuizSettings } from "@/lib/quiz/quiz";
import { newId } from "@/lib/server/ids";
import { createQuiz, findQuiz } from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { editReceipts, quizzes } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { savedQuiz, saveEdit } from "./edits";

const worded = (text: string) => ({ ...BLANK_QUESTION, text, answer: "yes" });
const adding = (text: string): Change => ({
  kind: "add",
  questionId: newId(),
  content: worded(text),
});

function scene(size: number, db = scratchDatabase()) {
  const author = scratchAuthor(db);
  const questions = Array.from({ length: size }, (_, index) => worded(`Number ${index}?`));
  const id = createQuiz(db, author, { ...newQuizSettings("Quiz", "en"), questions }, 0);
  const stored = () => savedQuiz(db, findQuiz(db, id, undefined)!);
  const save = (change: Change | Edit, now = 1) =>
    saveEdit(db, author, id, editSchema.parse({ id: newId(), ...change }), now)!;
  return { db, id, stored, save };
}

const wish = fc.record({
  kind: fc.constantFrom("add", "update", "delete", "reorder", "settings", "undo"),
  at: fc.nat(100),
  to: fc.nat(100),
  text: fc.constantFrom("Red?", "Green?", "Blue?", "long ".repeat(40) + "?"),
});
type Wish = typeof wish extends fc.Arbitrary<infer Value> ? Value : never;

function changeFor({ kind, at, to, text }: Wish, quiz: EditedQuiz): Change {
  const question = quiz.questions[at % quiz.questions.length];
  if (kind === "settings") return { kind, settings: { longQuestions: at % 2 === 0 } };
  if (!question || kind === "add" || kind === "undo") return adding(text);
  const about = { questionId: question.id, base: question.version };
  if (kind === "reorder") return { kind, ...about, to: to % (quiz.questions.length + 1) };
  return kind === "update" ? { kind, ...about, content: worded(text) } : { kind, ...about };
}

/** Makes the edits as a tab without a connection would. */
function offline(first: EditedQuiz, wishes: Wish[]) {
  const edits: Edit[] = [];
  const history: { edit: Edit; before: EditedQuiz }[] = [];
  let shown = first;
  for (const one of wishes) {
    const undone = one.kind === "undo" ? history.pop() : undefined;
    const edit = { ...(undone ? inverseOf(undone, shown)! : changeFor(one, shown)), id: newId() };
    const before = shown;
    shown = applyEdit(shown, edit);
    edits.push(edit);
    const turnedBack = undone && longTurnedBack(undone, shown);
    if (turnedBack) edits.push({ ...turnedBack, id: newId() });
    if (turnedBack) shown = applyEdit(shown, edits.at(-1)!);
    if (!undone && JSON.stringify(shown) !== JSON.stringify(before)) history.push({ edit, before });
  }
  return { edits, history, shown };
}

function forRandomEdits(check: (quiz: ReturnType<typeof scene>, wishes: Wish[]) => void) {
  const db = scratchDatabase();
  db.$client.pragma("synchronous = OFF");
  const wishes = fc.array(wish, { maxLength: 20, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(0, 3, 99), wishes, (size, some) => check(scene(size, db), some)),
    { numRuns: 30 },
  );
}

test("the list shown before saving is the list that gets stored, and a repeat counts once", () => {
  forRandomEdits(({ stored, save }, wishes) => {
    const { edits, shown } = offline(stored(), wishes);
    const applied = edits.filter((edit) => !("refusal" in save(edit)));
    expect({ ...stored(), revision: 0 }).toEqual(shown);
    for (const edit of applied) expect(save(edit)).toEqual({ outcome: "repeat" });
    expect({ ...stored(), revision: 0 }).toEqual(shown);
  });
}, 30_000);

test("undoing everything gives the first quiz back", () => {
  forRandomEdits(({ stored, save }, wishes) => {
    const first = stored();
    const { edits, history } = offline(first, wishes);
    edits.forEach((edit) => save(edit));
    for (const done of history.toReversed()) {
      save(inverseOf(done, stored())!);
      const turnedBack = longTurnedBack(done, stored());
      if (turnedBack) save(turnedBack);
    }
    expect(stored().questions.map(contentOf)).toEqual(first.questions.map(contentOf));
    expect(stored().settings).toEqual(first.settings);
  });
}, 30_000);

test("an outdated tab can neither overwrite nor delete until its author insists", () => {
  const { stored, save } = scene(1);
  const { id: questionId, version: base } = stored().questions[0];
  save({ kind: "update", questionId, base, content: worded("First?") });
  const late: Edit = { id: "late", kind: "update", questionId, base, content: worded("Second?") };
  const conflict = { refusal: { code: "changedElsewhere" }, theirs: { text: "First?" } };
  expect(save(late)).toMatchObject(conflict);
  expect(save({ kind: "delete", questionId, base })).toMatchObject(conflict);
  save({ ...insistOn(late, stored(), newId()), id: newId() });
  expect(stored().questions).toMatchObject([{ id: questionId, text: "Second?" }]);
});

test("a reply tells a tab whether it has missed another tab's edit", () => {
  const { stored, save } = scene(0);
  const known = { quiz: stored(), outdated: false };
  const [one, other] = ["One?", "Other?"].map((text) => ({ ...adding(text), id: newId() }));
  expect(afterReply(known, one, save(one)).outdated).toBe(false);
  expect(afterReply(known, other, save(other)).outdated).toBe(true);
});

test("refuses the hundred and first question", () => {
  expect(scene(100).save(adding("More?"))).toMatchObject({ refusal: { code: "quizFull" } });
});

test("an edit reaches neither another author's quiz nor its questions", () => {
  const theirs = scene(1);
  const mine = scene(0, theirs.db);
  const before = theirs.stored();
  const about = { questionId: before.questions[0].id, base: before.questions[0].version };
  for (const kind of ["add", "update", "delete", "restore", "reorder"] as const) {
    const edit = { id: newId(), kind, ...about, content: worded("Mine?"), to: 0 };
    expect(mine.save(edit)).not.toHaveProperty("theirs");
    expect(saveEdit(mine.db, scratchAuthor(mine.db), theirs.id, edit, 1)).toBeUndefined();
  }
  expect(theirs.stored()).toEqual(before);
  expect(mine.stored().questions).toEqual([]);
});

test("refuses an edit to a quiz in the bin", () => {
  const { db, save } = scene(0);
  db.update(quizzes).set({ deletedAt: 1 }).run();
  expect(save(adding("Late?"))).toEqual({ refusal: { code: "quizInBin" } });
});

test("forgets old receipts", () => {
  const { db, save } = scene(0);
  save(adding("Old?"), 1);
  save(adding("New?"), RECEIPT_LIFE_MS + 2);
  expect(db.select().from(editReceipts).all()).toMatchObject([{ at: RECEIPT_LIFE_MS + 2 }]);
});

test("a long question turns on long questions, and undoing it turns them off unless another needs them", () => {
  const { stored, save } = scene(0);
  const done = { edit: { ...adding("a".repeat(155)), id: newId() }, before: stored() };
  save(done.edit);
  expect(stored().settings.longQuestions).toBe(true);
  save(inverseOf(done, stored())!);
  expect(
    longTurnedBack(done, applyEdit(stored(), { ...adding("b".repeat(155)), id: "b" })),
  ).toBeUndefined();
  save(longTurnedBack(done, stored())!);
  expect(stored()).toMatchObject({ settings: { longQuestions: false }, questions: [] });
});
