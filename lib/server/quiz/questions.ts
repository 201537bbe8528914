import { and, asc, count, eq, isNull, max, sql } from "drizzle-orm";
import type { Column, SQL } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { hasMaths } from "@/lib/quiz/maths";
import { partsIn } from "@/lib/quiz/part";
import type { Part } from "@/lib/quiz/part";
import type { Picture } from "@/lib/quiz/picture";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question, QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import type { Form, Reading } from "@/lib/quiz/reading";
import { foldText } from "@/lib/quiz/text";
import { isUnanswered } from "@/lib/quiz/unanswered";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { questions, unanswered } from "@/lib/server/tables/quiz";

export interface StoredQuestion extends Question {
  version: string;
}

/** Drizzle skips the decoder for null, so '' stands in for it and is decoded as undefined. */
function optional<Value>(
  column: Column,
  decode: (stored: string) => Value,
): SQL<Value | undefined> {
  return sql`coalesce(${column}, '')`.mapWith((stored: string) =>
    stored ? decode(stored) : undefined,
  );
}

/** The columns that make a `StoredQuestion`. */
export const questionColumns = {
  id: questions.id,
  text: questions.text,
  answer: questions.answer,
  keywords: questions.keywords,
  wrong: questions.wrong,
  showChoices: questions.showChoices,
  note: questions.note,
  markAs: optional(questions.markAs, (stored) => stored as Reading),
  form: optional(questions.form, (stored) => stored as Form),
  type: optional(questions.type, (stored) => stored as QuestionType),
  marks: optional(questions.marks, Number),
  parts: optional(questions.parts, (stored): Part[] => JSON.parse(stored)),
  picture: optional(questions.picture, (stored): Picture => JSON.parse(stored)),
  version: questions.version,
};

/** The condition for a quiz's questions, less the deleted ones. */
export function liveIn(quizId: string): SQL | undefined {
  return and(eq(questions.quizId, quizId), isNull(questions.deletedAt));
}

/** The condition for a question that `againstClock` leaves out. A test checks that they agree. */
export const unsuitedToClock = sql`(${questions.type} is not null and not (
  ${questions.type} = 'gaps'
  and json_array_length(${questions.parts}) is 1
  and json_extract(${questions.parts}, '$[0].spot') is null
))`;

type Nullable = "markAs" | "form" | "type" | "marks" | "parts" | "picture";

type ContentValues = Omit<QuestionContent, Nullable> & {
  [Field in Nullable]: NonNullable<QuestionContent[Field]> | null;
} & { searchText: string };

/** The values to write whenever a question's content is stored. */
export function contentValues(question: QuestionContent): ContentValues {
  const content = contentOf(question);
  const ofParts = partsIn(content).flatMap(({ prompt = [], answer, keywords = [] }) =>
    [prompt, answer, keywords].flat(),
  );
  const texts = [content.text, content.answer, ...content.keywords, ...ofParts];
  const searchText = [...texts, ...texts.filter(hasMaths).map(plainMaths)].map(foldText).join("\n");
  const unset = { markAs: null, form: null, type: null, marks: null, parts: null, picture: null };
  return { ...unset, ...content, searchText };
}

export function listQuestions(db: Database, quizId: string): StoredQuestion[] {
  return db
    .select(questionColumns)
    .from(questions)
    .where(liveIn(quizId))
    .orderBy(asc(questions.position))
    .all();
}

/** Of the quiz's last question or draft. */
export function lastPosition(db: Database, quizId: string): number {
  const ofQuestions = db.select({ last: max(questions.position) }).from(questions);
  const ofDrafts = db.select({ last: max(unanswered.position) }).from(unanswered);
  return Math.max(
    ofQuestions.where(liveIn(quizId)).get()?.last ?? 0,
    ofDrafts.where(eq(unanswered.quizId, quizId)).get()?.last ?? 0,
  );
}

/** The position after the last, provided that `wanted` more questions would fit in the quiz. */
export function roomFor(db: Database, quizId: string, wanted: number): Result<number, "quizFull"> {
  const used = db.select({ used: count() }).from(questions).where(liveIn(quizId)).get()?.used ?? 0;
  const room = LIMITS.questions - used;
  if (wanted > room) return refuse("quizFull", { limit: LIMITS.questions, room });
  return ok(lastPosition(db, quizId) + 1);
}

/**
 * Adds all of them or none, and returns their ids. One without an id or version gets a new one.
 * One without an answer is stored as a draft.
 */
export function appendQuestions(
  db: Database,
  quizId: string,
  added: (QuestionContent & { id?: string; version?: string })[],
): Result<string[], "quizFull"> {
  return transaction(db, () => {
    const first = roomFor(db, quizId, added.filter((one) => !isUnanswered(one)).length);
    if (!first.ok) return first;
    const placed = added.map((question, offset) => ({
      question,
      row: { id: question.id ?? newId(), quizId, position: first.value + offset },
    }));
    const rows = placed
      .filter(({ question }) => !isUnanswered(question))
      .map(({ question, row }) => ({
        ...contentValues(question),
        ...row,
        version: question.version ?? newId(),
      }));
    const drafts = placed
      .filter(({ question }) => isUnanswered(question))
      .map(({ question, row }) => ({ ...row, content: contentOf(question) }));
    if (drafts.length > 0) db.insert(unanswered).values(drafts).run();
    if (rows.length > 0) db.insert(questions).values(rows).run();
    return ok(placed.map(({ row }) => row.id));
  });
}
