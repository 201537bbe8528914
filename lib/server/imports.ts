import { and, eq, inArray } from "drizzle-orm";
import { nameOfFile, planImport } from "@/lib/formats/plan";
import type { Plan } from "@/lib/formats/plan";
import { previewOf } from "@/lib/formats/preview";
import type { Preview } from "@/lib/formats/preview";
import { readQuestions } from "@/lib/formats/read";
import type { FileRefusal, Reading, TableChoices } from "@/lib/formats/reading";
import { isLong, sift } from "@/lib/formats/sift";
import type { SiftChoices, Sifted } from "@/lib/formats/sift";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { withDistinctNames } from "@/lib/library/names";
import { tidyLine } from "@/lib/quiz/text";
import { transaction } from "./database";
import type { Database } from "./database";
import { appendQuestions, listQuestions } from "./questions";
import {
  changeableBy,
  createQuiz,
  findQuiz,
  readableBy,
  selectQuizzes,
  updateQuiz,
} from "./quizzes";
import { editReceipts, quizzes } from "./tables";

export interface ImportChoices extends TableChoices, SiftChoices {
  fileName?: string;
  name?: string;
  /** The id of a quiz to add to. */
  into?: string;
}

/** The browser keeps the file and sends it each time, so a preview leaves nothing behind. */
export interface Upload {
  bytes: Uint8Array;
  choices: ImportChoices;
  locale: Locale;
}

export type ImportRefusal = FileRefusal | "targetGone" | "nothingToImport";

export function previewImport(
  db: Database,
  authorId: string,
  upload: Upload,
): Result<Preview, ImportRefusal> {
  const read = readQuestions(upload.bytes, { tables: [upload.choices] });
  if (!read.ok) return read;
  const planned = planFor(db, authorId, read.value, upload);
  if (!planned.ok) return planned;
  const { sifted, plan, fallbackName } = planned.value;
  return ok(previewOf(read.value, sifted, plan, fallbackName));
}

/**
 * Stores all of it or nothing, and returns the ids of the quizzes that it made or added to.
 * The same `importId` again gets the same ids and stores nothing.
 */
export function storeImport(
  db: Database,
  authorId: string,
  importId: string,
  upload: Upload,
  now: number,
): Result<string[], ImportRefusal> {
  const read = readQuestions(upload.bytes, { tables: [upload.choices] });
  if (!read.ok) return read;
  const editId = `import:${importId}`;
  return transaction(db, () => {
    const earlier = quizzesWithReceipt(db, authorId, editId);
    if (earlier.length > 0) return ok(earlier);
    const planned = planFor(db, authorId, read.value, upload);
    if (!planned.ok) return planned;

    const { added, created } = planned.value.plan;
    const { into } = upload.choices;
    const quizIds = created.map((quiz) => createQuiz(db, authorId, quiz, now));
    if (into !== undefined && added.length > 0) {
      if (!appendQuestions(db, into, added).ok) throw new Error("The plan overfills its quiz.");
      updateQuiz(db, into, added.some(isLong) ? { longQuestions: true } : {}, now);
      quizIds.unshift(into);
    }
    for (const quizId of quizIds) db.insert(editReceipts).values({ editId, quizId, at: now }).run();
    return quizIds.length > 0 ? ok(quizIds) : refuse("nothingToImport");
  });
}

function quizzesWithReceipt(db: Database, authorId: string, editId: string): string[] {
  const own = db.select({ id: quizzes.id }).from(quizzes).where(changeableBy(authorId));
  const receipted = db
    .select({ id: editReceipts.quizId })
    .from(editReceipts)
    .where(and(inArray(editReceipts.quizId, own), eq(editReceipts.editId, editId)));
  return selectQuizzes(db, inArray(quizzes.id, receipted)).map((quiz) => quiz.id);
}

function planFor(
  db: Database,
  authorId: string,
  reading: Reading,
  { choices, locale }: Upload,
): Result<{ sifted: Sifted; plan: Plan; fallbackName: string }, "targetGone"> {
  const { into, name, fileName = "" } = choices;
  const quiz = into === undefined ? undefined : findQuiz(db, into, changeableBy(authorId));
  if (into !== undefined && !quiz) return refuse("targetGone");
  const target = quiz && { ...quiz, questions: listQuestions(db, quiz.id) };

  const t = translatorFor(locale);
  const fallbackName = nameOfFile(tidyLine(fileName)) || t("transfer.unnamed");
  const naming = {
    chosen: name,
    fallback: fallbackName,
    language: locale,
    partName: (whole: string, part: number) => t("transfer.partName", { name: whole, part }),
  };
  const sifted = sift(reading.quizzes, choices, target);
  const { added, created } = planImport(reading.quizzes, sifted, naming, target);
  const taken = selectQuizzes(db, readableBy(authorId)).map((other) => other.name);
  const plan = { added, created: withDistinctNames(created, t("library.copyWord"), taken) };
  return ok({ sifted, plan, fallbackName });
}
