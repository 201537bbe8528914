import { and, asc, eq, gte, isNotNull, lt, ne, sql } from "drizzle-orm";
import { firstLongQuestion, turnsOnLong } from "@/lib/authoring/editor/apply";
import { sameContent, wouldOverwrite } from "@/lib/authoring/editor/edit";
import type { Edit, EditReply, RefusedEdit, SavedQuiz } from "@/lib/authoring/editor/edit";
import { problemsWith } from "@/lib/quiz/problems";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import {
  appendQuestions,
  contentValues,
  lastPosition,
  listQuestions,
  liveIn,
  questionColumns,
  roomFor,
} from "@/lib/server/quiz/questions";
import { updateQuiz } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { closeUnanswered, listUnanswered, waitingIn } from "@/lib/server/quiz/unanswered";
import { editReceipts, questions, quizzes, unanswered } from "@/lib/server/tables/quiz";

const SITTING_GAP_MS = 60 * 60 * 1000;

const GONE: RefusedEdit = { refusal: { code: "gone" } };

export function savedQuiz(db: Database, quiz: StoredQuiz): SavedQuiz {
  const { name, kind, language, marking, longQuestions, isOpen } = quiz;
  return {
    settings: { name, kind, language, marking, longQuestions, isOpen },
    questions: listQuestions(db, quiz.id),
    ...(quiz.draftCount > 0 && { unanswered: listUnanswered(db, quiz.id) }),
    revision: quiz.updatedAt,
  };
}

export function isInBin(db: Database, authorId: string, quizId: string): boolean {
  const own = and(eq(quizzes.id, quizId), eq(quizzes.ownerId, authorId));
  return (
    db
      .select()
      .from(quizzes)
      .where(and(own, isNotNull(quizzes.deletedAt)))
      .all().length > 0
  );
}

/** Makes a question the quiz's `to`th, counting from 0, or its last if there are too few. */
function place(db: Database, quizId: string, questionId: string, to: number): void {
  const others = and(liveIn(quizId), ne(questions.id, questionId));
  const positions = db
    .select({ position: questions.position })
    .from(questions)
    .where(others)
    .orderBy(asc(questions.position))
    .limit(to + 1)
    .all();
  const position = positions[to]?.position ?? lastPosition(db, quizId) + 1;
  db.update(unanswered)
    .set({ position: sql`${unanswered.position} + 1` })
    .where(and(eq(unanswered.quizId, quizId), gte(unanswered.position, position)))
    .run();
  db.update(questions)
    .set({ position: sql`${questions.position} + 1` })
    .where(and(others, gte(questions.position, position)))
    .run();
  db.update(questions).set({ position, deletedAt: null }).where(eq(questions.id, questionId)).run();
}

function editQuestion(
  db: Database,
  quizId: string,
  edit: Extract<Edit, { questionId: string }>,
  now: number,
): RefusedEdit | undefined {
  const itself = eq(questions.id, edit.questionId);
  const itsDraft = and(eq(unanswered.id, edit.questionId), eq(unanswered.quizId, quizId));
  const row = db
    .select({ question: questionColumns, quizId: questions.quizId, deletedAt: questions.deletedAt })
    .from(questions)
    .where(itself)
    .get();
  const own = row?.quizId === quizId ? row.question : undefined;
  const live = row?.deletedAt === null ? own : undefined;
  const conflict: RefusedEdit = live
    ? { refusal: { code: "changedElsewhere" }, theirs: live }
    : GONE;

  switch (edit.kind) {
    case "add": {
      if (row) return conflict;
      const question = { ...edit.content, id: edit.questionId, version: edit.id };
      const added = appendQuestions(db, quizId, [question]);
      return added.ok ? undefined : { refusal: added.refusal };
    }
    case "update":
      if (!live || wouldOverwrite(edit, live)) return conflict;
      db.update(questions)
        .set({ ...contentValues(edit.content), version: edit.id })
        .where(itself)
        .run();
      return undefined;
    case "delete":
      if (live && live.version !== edit.base) return conflict;
      if (live) db.update(questions).set({ deletedAt: now }).where(itself).run();
      return undefined;
    case "restore": {
      if (live) return wouldOverwrite(edit, live) ? conflict : undefined;
      if (own?.version !== edit.base) return GONE;
      const room = roomFor(db, quizId, 1);
      if (!room.ok) return { refusal: room.refusal };
      place(db, quizId, edit.questionId, edit.to);
      return undefined;
    }
    case "complete": {
      if (live) return sameContent(edit.content, live) ? undefined : conflict;
      const draft = db
        .select()
        .from(unanswered)
        .where(and(waitingIn(quizId), itsDraft))
        .get();
      if (!draft) return GONE;
      const room = roomFor(db, quizId, 1);
      if (!room.ok) return { refusal: room.refusal };
      const { id, position } = draft;
      const set = { ...contentValues(edit.content), position, version: edit.id, deletedAt: null };
      db.insert(questions)
        .values({ ...set, id, quizId })
        .onConflictDoUpdate({ target: questions.id, set })
        .run();
      closeUnanswered(db, quizId, [id], now);
      return undefined;
    }
    case "dismiss":
      closeUnanswered(db, quizId, [edit.questionId], now);
      return undefined;
    case "reopen":
      // The question that it became may have been changed, or moved to another quiz.
      if (live ? live.version !== edit.base : row && !own) return conflict;
      if (live) db.update(questions).set({ deletedAt: now }).where(itself).run();
      db.update(unanswered).set({ closedAt: null }).where(itsDraft).run();
      return undefined;
    case "reorder":
      if (live) place(db, quizId, edit.questionId, edit.to);
      return undefined;
  }
}

/** Writes the edit's questions, or writes nothing and says why. */
function attempt(db: Database, quizId: string, edit: Edit, now: number): RefusedEdit | undefined {
  if (edit.kind === "settings") {
    const turnsOff = edit.settings.longQuestions === false;
    const number = turnsOff ? firstLongQuestion(listQuestions(db, quizId)) : undefined;
    return number ? { refusal: { code: "longNeeded", values: { number } } } : undefined;
  }
  const [problem] = "content" in edit ? problemsWith(edit.content, true) : [];
  if (problem) return { refusal: { code: problem.code, values: problem.values } };
  return editQuestion(db, quizId, edit, now);
}

/** Applies an edit at most once. Undefined means that the author has no such quiz. */
export function saveEdit(
  db: Database,
  authorId: string,
  quizId: string,
  edit: Edit,
  now: number,
): EditReply | undefined {
  return transaction(db, (): EditReply | undefined => {
    const quiz = db
      .select()
      .from(quizzes)
      .where(and(eq(quizzes.id, quizId), eq(quizzes.ownerId, authorId)))
      .get();
    if (!quiz) return undefined;
    const ofQuiz = eq(editReceipts.quizId, quizId);
    const receipt = and(ofQuiz, eq(editReceipts.editId, edit.id));
    if (db.select().from(editReceipts).where(receipt).get()) return { outcome: "repeat" };
    if (quiz.deletedAt !== null) return { refusal: { code: "quizInBin" } };

    const refused = attempt(db, quizId, edit, now);
    if (refused) return refused;
    // Two edits in one millisecond must still be two revisions.
    const revision = Math.max(now, quiz.updatedAt + 1);
    const implied = turnsOnLong(quiz, edit) ? { longQuestions: true } : {};
    updateQuiz(db, quizId, edit.kind === "settings" ? edit.settings : implied, revision);
    db.insert(editReceipts).values({ quizId, editId: edit.id, at: now }).run();
    // Old receipts are cleared only on the first edit after a break, to keep other saves quick.
    if (now - quiz.updatedAt > SITTING_GAP_MS) {
      db.delete(editReceipts)
        .where(and(ofQuiz, lt(editReceipts.at, now - RECEIPT_LIFE_MS)))
        .run();
    }
    return { outcome: "applied", before: quiz.updatedAt, revision };
  });
}
