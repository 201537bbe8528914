import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Refusal } from "@/lib/common/result";
import { contentOf } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { keyOf } from "@/lib/quiz/types/types";
import { activityOf } from "@/lib/school/activity/activities";
import type { TaskItem } from "@/lib/school/activity/activity";
import { amend, amendmentFor, countsAfter, schemeIn } from "@/lib/school/results/amendment";
import type { Amending, AmendmentRefusal, Source } from "@/lib/school/results/amendment";
import { saveEdit } from "@/lib/server/authoring/editor/edits";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { questionColumns } from "@/lib/server/quiz/questions";
import type { StoredQuestion } from "@/lib/server/quiz/questions";
import { readableBy } from "@/lib/server/quiz/quizzes";
import type { OwnedRoom } from "@/lib/server/school/room/stored-rooms";
import { questions, quizzes } from "@/lib/server/tables/quiz";

interface Found extends StoredQuestion {
  quizId: string;
  ownerId: string | null;
}

/** Finds questions by id alone, so that one is found even after a move to another quiz. */
function findQuestions(db: Database, authorId: string, ids: string[]): Found[] {
  return db
    .select({ ...questionColumns, quizId: quizzes.id, ownerId: quizzes.ownerId })
    .from(questions)
    .innerJoin(quizzes, eq(questions.quizId, quizzes.id))
    .where(and(inArray(questions.id, ids), isNull(questions.deletedAt), readableBy(authorId)))
    .all();
}

function sourceOf(asked: TaskItem, found: Found | undefined): Source {
  if (!found) return { status: "gone" };
  const { quizId, ownerId, text, answer, keywords, wrong, type, parts } = found;
  if (ownerId === null) return { status: "pack", quizId };
  if (foldText(keyOf(found)) !== foldText(asked.answer)) return { status: "changed", quizId };
  return { status: "own", quizId, text, answer, keywords, wrong, type, parts };
}

/** One for each item. A sum has none. */
export function sourcesOf(
  db: Database,
  authorId: string,
  items: TaskItem[],
): (Source | undefined)[] {
  const ids = items.map(({ id }) => id);
  const found = new Map(findQuestions(db, authorId, ids).map((one) => [one.id, one]));
  return items.map((item) => item.origin && sourceOf(item, found.get(item.id)));
}

/** Saved as the editor saves, so that a tab which has the question open cannot overwrite it. */
export function amendQuestion(
  db: Database,
  room: OwnedRoom,
  { questionId, part, typed, amendment }: Amending,
  now: number,
): Refusal<AmendmentRefusal> | undefined {
  return transaction(db, (): Refusal<AmendmentRefusal> | undefined => {
    const asked = activityOf(room.state)
      .items(room.state, "en")
      .find(({ id }) => id === questionId);
    const [found] = findQuestions(db, room.ownerId, [questionId]);
    if (!asked || !found) return { code: "gone" };
    const { status } = sourceOf(asked, found);
    if (status !== "own") return { code: status };
    const scheme = schemeIn(found, part);
    if (!scheme) return { code: "changed" };
    const due = amendmentFor(scheme, typed, countsAfter(amendment));
    if (!due.ok) return due.refusal;
    // A second press or another tab has already made this change, so no other is made.
    if (due.value !== amendment) return undefined;
    const content = amend(contentOf(found), { part, typed, amendment });
    const edit = { kind: "update", id: newId(), questionId, base: found.version, content } as const;
    const saved = saveEdit(db, room.ownerId, found.quizId, edit, now);
    return saved && "outcome" in saved ? undefined : { code: "gone" };
  });
}
