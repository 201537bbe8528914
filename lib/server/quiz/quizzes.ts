import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import type { SQL, SQLWrapper } from "drizzle-orm";
import { contentOf } from "@/lib/quiz/quiz";
import type { QuizContent, QuizSettings } from "@/lib/quiz/quiz";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { questions, quizzes, unanswered } from "@/lib/server/tables/quiz";
import { appendQuestions, unsuitedToClock } from "./questions";

export interface StoredQuiz extends QuizSettings {
  id: string;
  isOpen: boolean;
  isPack: boolean;
  questionCount: number;
  /** How many of them the quiz show and races ask. */
  clockQuestionCount: number;
  /** How many drafts wait for an answer. They are not among the questions. */
  draftCount: number;
  updatedAt: number;
}

const quizColumns = {
  id: quizzes.id,
  name: quizzes.name,
  folder: quizzes.folder,
  kind: quizzes.kind,
  language: quizzes.language,
  marking: quizzes.marking,
  longQuestions: quizzes.longQuestions,
  modelWritten: quizzes.modelWritten,
  isOpen: quizzes.isOpen,
  isPack: sql`${quizzes.ownerId} is null`.mapWith(Boolean),
  updatedAt: quizzes.updatedAt,
};

const collator = new Intl.Collator("en", { numeric: true });

/** The order in which a person would sort them. */
export function byName(one: { name: string }, other: { name: string }): number {
  return collator.compare(one.name, other.name);
}

/** The quizzes that meet a condition, by name. */
export function selectQuizzes(db: Database, condition: SQL | undefined): StoredQuiz[] {
  const live = and(eq(questions.quizId, quizzes.id), isNull(questions.deletedAt));
  const waiting = and(eq(unanswered.quizId, quizzes.id), isNull(unanswered.closedAt));
  return db
    .select({
      ...quizColumns,
      questionCount: db.$count(questions, live),
      draftCount: db.$count(unanswered, waiting),
      leftOut: db.$count(questions, and(live, unsuitedToClock)),
    })
    .from(quizzes)
    .where(condition)
    .all()
    .map(({ leftOut, ...quiz }) => ({ ...quiz, clockQuestionCount: quiz.questionCount - leftOut }))
    .sort(byName);
}

const inLibrary = and(isNull(quizzes.deletedAt), isNull(quizzes.stage));

export const isStarterPack = and(inLibrary, isNull(quizzes.ownerId));

/** An author changes only their own quizzes. */
export function changeableBy(authorId: string | SQLWrapper): SQL | undefined {
  return and(inLibrary, eq(quizzes.ownerId, authorId));
}

/** An author reads, answers and all, their own quizzes and the starter packs. */
export function readableBy(authorId: string): SQL | undefined {
  return and(inLibrary, or(eq(quizzes.ownerId, authorId), isNull(quizzes.ownerId)));
}

/** Anybody plays an open quiz, and an author their private ones too. */
export function playableBy(authorId: string | undefined): SQL | undefined {
  const own = authorId === undefined ? undefined : eq(quizzes.ownerId, authorId);
  return and(inLibrary, or(eq(quizzes.isOpen, true), own));
}

/** `access` is one of the conditions above. A forbidden quiz looks just like a missing one. */
export function findQuiz(
  db: Database,
  quizId: string,
  access: SQL | undefined,
): StoredQuiz | undefined {
  return selectQuizzes(db, and(eq(quizzes.id, quizId), access))[0];
}

/** Those of these questions that anybody, or this author, could meet in a new game today. */
export function playableQuestionIds(
  db: Database,
  among: { id: string }[],
  authorId: string | undefined,
): Set<string> {
  const ids = among.map(({ id }) => id);
  const rows = db
    .select({ id: questions.id })
    .from(questions)
    .innerJoin(quizzes, and(eq(quizzes.id, questions.quizId), playableBy(authorId)))
    .where(and(inArray(questions.id, ids), isNull(questions.deletedAt)))
    .all();
  return new Set(rows.map(({ id }) => id));
}

export function settingsOf(quiz: QuizSettings): QuizSettings {
  const { name, folder, kind, language, marking, longQuestions, modelWritten } = quiz;
  return { name, folder, kind, language, marking, longQuestions, modelWritten };
}

/** Stores a private quiz whose questions are already checked, and returns its id. */
export function createQuiz(
  db: Database,
  ownerId: string,
  quiz: QuizContent,
  now: number,
  id = newId(),
): string {
  return transaction(db, () => {
    db.insert(quizzes)
      .values({ ...settingsOf(quiz), id, ownerId, isOpen: false, createdAt: now, updatedAt: now })
      .run();
    const added = appendQuestions(db, id, quiz.questions.map(contentOf));
    if (!added.ok) throw new Error("Split a quiz into parts before storing it.");
    return id;
  });
}

/** Changes some settings, or with none just notes that the quiz was worked on. */
export function updateQuiz(
  db: Database,
  quizId: string,
  changes: Partial<QuizSettings & { isOpen: boolean }>,
  now: number,
): void {
  db.update(quizzes)
    .set({ ...changes, updatedAt: now })
    .where(eq(quizzes.id, quizId))
    .run();
}
