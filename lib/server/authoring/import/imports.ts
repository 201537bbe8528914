import { and, eq, lt } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { ImportChoices, Surroundings } from "@/lib/formats/prepare";
import type { Pages, Preview } from "@/lib/formats/preview";
import type { Locale } from "@/lib/i18n/locales";
import { isLong } from "@/lib/quiz/problems";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { isUnanswered } from "@/lib/quiz/unanswered";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { storePicture } from "@/lib/server/quiz/pictures";
import { appendQuestions, listQuestions } from "@/lib/server/quiz/questions";
import {
  changeableBy,
  createQuiz,
  findQuiz,
  readableBy,
  updateQuiz,
} from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { inSlices } from "@/lib/server/slices";
import { imports } from "@/lib/server/tables/imports";
import type { Addition, ImportRecord } from "@/lib/server/tables/imports";
import { quizzes } from "@/lib/server/tables/quiz";
import { importThread } from "./import-thread";
import type { ThreadRefusal } from "./import-thread";
import type { PackedPlan } from "./import-worker";
import { clearStage } from "./staging";

export type { ImportChoices };

export interface Upload {
  /** A preview may leave this out, and gets `sendAgain` if the worker has forgotten the file. */
  bytes?: Uint8Array;
  choices: ImportChoices;
  pages?: Pages;
  locale: Locale;
}

export type ImportRefusal = ThreadRefusal | "targetGone" | "targetChanged" | "nothingToImport";
type Stored = Result<string[], ImportRefusal>;

function surroundingsOf(
  db: Database,
  authorId: string,
  { choices: { into }, locale }: Upload,
): Surroundings | undefined {
  const quiz = into === undefined ? undefined : findQuiz(db, into, changeableBy(authorId));
  if (into !== undefined && !quiz) return undefined;
  const taken = db.select({ name: quizzes.name }).from(quizzes).where(readableBy(authorId)).all();
  const target = quiz && { ...quiz, questions: listQuestions(db, quiz.id) };
  return { locale, target, takenNames: taken.map(({ name }) => name) };
}

/** Writes nothing. */
export async function previewImport(
  db: Database,
  authorId: string,
  importId: string,
  upload: Upload,
): Promise<Result<Preview, ImportRefusal>> {
  const surroundings = surroundingsOf(db, authorId, upload);
  if (!surroundings) return refuse("targetGone");
  const source = `${authorId}:${importId}`;
  return importThread().ask({ ...upload, kind: "preview", source, surroundings });
}

/**
 * Stores all of it or nothing, and returns the ids of the quizzes that it made or added to.
 * New quizzes are stored out of sight a few at a time, and revealed in one transaction.
 * The same `importId` again gets the same ids and stores nothing.
 */
export async function storeImport(
  db: Database,
  authorId: string,
  importId: string,
  upload: Upload,
  now: number,
  onProgress?: (share: number) => void,
): Promise<Stored> {
  const earlier = findImport(db, authorId, importId);
  if (earlier) return ok(quizIdsOf(earlier));
  const surroundings = surroundingsOf(db, authorId, upload);
  if (!surroundings) return refuse("targetGone");
  const source = `${authorId}:${importId}`;
  const plan = await importThread().ask({ ...upload, kind: "plan", source, surroundings });
  if (!plan.ok) return plan;
  const { added, created } = plan.value;
  if (added.length + created.length === 0) return refuse("nothingToImport");

  const stage = newId();
  try {
    const staged = await stagePlan(db, authorId, plan.value, stage, now, onProgress);
    return transaction(db, (): Stored => {
      const twin = findImport(db, authorId, importId);
      if (twin) return ok(quizIdsOf(twin));
      const addition = addTo(db, authorId, upload.choices.into, added, now);
      if (!addition.ok) return addition;
      const shown = db.update(quizzes).set({ stage: null }).where(eq(quizzes.stage, stage)).run();
      if (shown.changes !== created.length) throw new Error("The import was cleared midway.");
      const record = { ...counting(staged, added), addition: addition.value };
      db.insert(imports).values({ id: importId, authorId, at: now, record }).run();
      return ok(quizIdsOf(record));
    });
  } finally {
    await clearStage(db, stage);
  }
}

/** Stores the pictures and the hidden quizzes. Pictures that end up unused are cleared later. */
async function stagePlan(
  db: Database,
  authorId: string,
  plan: PackedPlan,
  stage: string,
  now: number,
  onProgress?: (share: number) => void,
): Promise<ImportRecord> {
  let staged: ImportRecord = { created: [], count: 0 };
  const pictureSteps = plan.pictures.map((picture) => () => storePicture(db, picture, now));
  const quizSteps = plan.created.map((packed) => () => {
    const quiz: QuizContent = JSON.parse(packed);
    const id = createQuiz(db, authorId, quiz, now);
    db.update(quizzes).set({ stage }).where(eq(quizzes.id, id)).run();
    staged.created.push(id);
    staged = counting(staged, quiz.questions);
  });
  await inSlices(db, pictureSteps.concat(quizSteps), onProgress);
  return staged;
}

function counting(record: ImportRecord, more: QuestionContent[]): ImportRecord {
  const { count, draftCount = 0 } = record;
  const drafts = more.filter(isUnanswered).length;
  return { ...record, count: count + more.length - drafts, draftCount: draftCount + drafts };
}

/** The quiz may have been filled or binned while the file was being read. */
function addTo(
  db: Database,
  authorId: string,
  quizId: string | undefined,
  added: QuestionContent[],
  now: number,
): Result<Addition | undefined, ImportRefusal> {
  if (quizId === undefined || added.length === 0) return ok(undefined);
  const quiz = findQuiz(db, quizId, changeableBy(authorId));
  if (!quiz) return refuse("targetGone");
  const version = newId();
  const ids = appendQuestions(
    db,
    quizId,
    added.map((question) => ({ ...question, version })),
  );
  if (!ids.ok) return refuse("targetChanged");
  const turnedOnLong = !quiz.longQuestions && added.some(isLong);
  const revision = Math.max(now, quiz.updatedAt + 1);
  updateQuiz(db, quizId, turnedOnLong ? { longQuestions: true } : {}, revision);
  return ok({ quizId, questionIds: ids.value, version, turnedOnLong });
}

function findImport(db: Database, authorId: string, importId: string): ImportRecord | undefined {
  const itself = and(eq(imports.authorId, authorId), eq(imports.id, importId));
  return db.select().from(imports).where(itself).get()?.record;
}

/** An import's record allows undo and detects a repeat. It lasts as long as an edit's receipt. */
export function clearOldImports(db: Database, now: number): void {
  db.delete(imports)
    .where(lt(imports.at, now - RECEIPT_LIFE_MS))
    .run();
}

export function quizIdsOf({ addition, created }: ImportRecord): string[] {
  return addition ? [addition.quizId, ...created] : created;
}
