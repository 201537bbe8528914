import { and, desc, eq, isNotNull, isNull, notInArray, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { dealVersions } from "@/lib/authoring/paper/deal";
import type { PaperQuiz, PrintedQuestion } from "@/lib/authoring/paper/deal";
import { hasRounds } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { PAPER_CODE_LENGTH } from "@/lib/authoring/paper/paper";
import type { DealtPaper, KeptPaper, PrintedPaper } from "@/lib/authoring/paper/paper";
import { howRead } from "@/lib/authoring/paper/readings";
import type { Describe } from "@/lib/authoring/paper/readings";
import type { Printing } from "@/lib/authoring/paper/schema";
import { titleOf } from "@/lib/authoring/paper/title";
import { newCode } from "@/lib/common/codes";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { snapshotOf } from "@/lib/server/play/snapshots";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { unguessable } from "@/lib/server/random";
import { papers } from "@/lib/server/tables/papers";

/** Previews are stored too, since a browser can print one without telling the server. */
export const MOST_PREVIEWS = 100;

function paperWhere(db: Database, condition: SQL | undefined): KeptPaper | undefined {
  const row = db.select().from(papers).where(condition).get();
  if (!row) return undefined;
  const { code, quizId, title, printedAt, dealt } = row;
  return { ...dealt, code, quizId, title, isPrinted: printedAt !== null };
}

export function findPaper(db: Database, ownerId: string, code: string): KeptPaper | undefined {
  return paperWhere(db, and(eq(papers.code, code), eq(papers.ownerId, ownerId)));
}

/** Whether the author has this paper, without the cost of reading it. */
export function hasPaper(db: Database, ownerId: string, code: string): boolean {
  const isTheirs = and(eq(papers.code, code), eq(papers.ownerId, ownerId));
  return db.select({ code: papers.code }).from(papers).where(isTheirs).get() !== undefined;
}

export function asTheyStand(db: Database, quizzes: StoredQuiz[]): PaperQuiz[] {
  return quizzes.map((quiz) => ({ ...snapshotOf(db, quiz), id: quiz.id }));
}

function deal(
  db: Database,
  quizzes: StoredQuiz[],
  options: PaperOptions,
  describe: Describe,
): DealtPaper {
  const byModel = quizzes.filter(({ modelWritten }) => modelWritten).length;
  const read = (question: PrintedQuestion): PrintedQuestion => {
    const { readings, isWorked } = howRead(question, question.quiz.language, describe);
    // Classic marking knows no readings.
    const isClassic = quizzes.some(
      (one) => one.id === question.quiz.id && one.marking === "classic",
    );
    return {
      ...question,
      ...(readings && !isClassic && { readings }),
      ...(isWorked && { isWorked }),
    };
  };
  return {
    versions: dealVersions(asTheyStand(db, quizzes), options).map(({ letter, questions }) => ({
      letter,
      questions: questions.map(read),
    })),
    round: hasRounds(options) ? options.round : undefined,
    modelWritten: byModel === 0 ? "none" : byModel < quizzes.length ? "some" : "all",
  };
}

function unusedCode(db: Database): string {
  for (;;) {
    const code = newCode(PAPER_CODE_LENGTH, unguessable);
    if (!paperWhere(db, eq(papers.code, code))) return code;
  }
}

function clearOldPreviews(db: Database, ownerId: string): void {
  const isPreview = and(eq(papers.ownerId, ownerId), isNull(papers.printedAt));
  const latest = db
    .select({ code: papers.code })
    .from(papers)
    .where(isPreview)
    .orderBy(desc(papers.createdAt))
    .limit(MOST_PREVIEWS);
  db.delete(papers)
    .where(and(isPreview, notInArray(papers.code, latest)))
    .run();
}

/** Deals and stores a paper, if there are any questions. The same deal gets the same code. */
export function dealPaper(
  db: Database,
  ownerId: string,
  quizzes: [StoredQuiz, ...StoredQuiz[]],
  options: PaperOptions,
  now: number,
  describe: Describe = () => undefined,
): KeptPaper | undefined {
  const dealt = deal(db, quizzes, options, describe);
  const questions = dealt.versions[0]?.questions ?? [];
  if (questions.length === 0) return undefined;
  const [quizId, hash, title] = [quizzes[0].id, hashOf(JSON.stringify(dealt)), titleOf(quizzes)];
  const known = paperWhere(
    db,
    and(eq(papers.quizId, quizId), eq(papers.ownerId, ownerId), eq(papers.hash, hash)),
  );
  if (known) return { ...known, title };
  return transaction(db, () => {
    const code = unusedCode(db);
    const pictureHashes = questions.flatMap(({ picture }) => picture?.hash ?? []);
    db.insert(papers)
      .values({ code, ownerId, quizId, hash, title, createdAt: now, pictureHashes, dealt })
      .run();
    clearOldPreviews(db, ownerId);
    return { ...dealt, code, quizId, title, isPrinted: false };
  });
}

/** Records a paper's first printing, after which it is kept for as long as its quiz. */
export function notePrinting(
  db: Database,
  ownerId: string,
  { code, title }: Printing,
  now: number,
): void {
  db.update(papers)
    .set({ title, printedAt: now })
    .where(and(eq(papers.code, code), eq(papers.ownerId, ownerId), isNull(papers.printedAt)))
    .run();
}

/** The latest first. */
export function printedPapers(db: Database, ownerId: string, quizId: string): PrintedPaper[] {
  return db
    .select({ code: papers.code, title: papers.title, printedAt: sql<number>`${papers.printedAt}` })
    .from(papers)
    .where(and(eq(papers.quizId, quizId), eq(papers.ownerId, ownerId), isNotNull(papers.printedAt)))
    .orderBy(desc(papers.printedAt))
    .all();
}
