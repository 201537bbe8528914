import { and, eq, inArray, isNull } from "drizzle-orm";
import type { LibraryRefusal, Sending, SendTarget, Sent } from "@/lib/authoring/library/library";
import { quizNameFrom } from "@/lib/authoring/library/names";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { isLong } from "@/lib/quiz/problems";
import { contentOf, newQuizSettings } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { appendQuestions, questionColumns, roomFor } from "@/lib/server/quiz/questions";
import {
  changeableBy,
  createQuiz,
  findQuiz,
  readableBy,
  selectQuizzes,
  updateQuiz,
} from "@/lib/server/quiz/quizzes";
import { questions, quizzes } from "@/lib/server/tables/quiz";

interface Chosen extends Question {
  source: typeof quizzes.$inferSelect;
}

type Target = Result<{ id: string; name: string; longQuestions: boolean }, LibraryRefusal>;

/** The quizzes that an author can send questions to. */
export function sendTargets(db: Database, authorId: string): SendTarget[] {
  return selectQuizzes(db, changeableBy(authorId)).map(({ id, name, folder, questionCount }) => ({
    id,
    name,
    folder,
    questionCount,
  }));
}

function findChosen(db: Database, authorId: string, ids: string[]): Chosen[] {
  return db
    .select({ ...questionColumns, source: quizzes })
    .from(questions)
    .innerJoin(quizzes, eq(questions.quizId, quizzes.id))
    .where(and(inArray(questions.id, ids), isNull(questions.deletedAt), readableBy(authorId)))
    .all()
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

function existingTarget(db: Database, authorId: string, quizId: string): Target {
  const quiz = findQuiz(db, quizId, changeableBy(authorId));
  return quiz ? ok(quiz) : refuse("quizGone");
}

/** A new quiz marks answers as the first question's quiz does, and has room for the longest. */
function newTarget(
  db: Database,
  authorId: string,
  typed: string,
  chosen: [Chosen, ...Chosen[]],
  now: number,
): Target {
  const name = quizNameFrom(typed);
  if (!name.ok) return name;
  const { language, marking } = chosen[0].source;
  const quiz = {
    ...newQuizSettings(name.value, language),
    marking,
    longQuestions: chosen.some(isLong),
    modelWritten: chosen.every(({ source }) => source.modelWritten),
    questions: [],
  };
  return ok({ ...quiz, id: createQuiz(db, authorId, quiz, now) });
}

function moveTo(
  db: Database,
  quizId: string,
  moved: Chosen[],
  now: number,
): Result<unknown, "quizFull"> {
  const first = roomFor(db, quizId, moved.length);
  if (!first.ok) return first;
  for (const [offset, { id, source }] of moved.entries()) {
    db.update(questions)
      .set({ quizId, position: first.value + offset })
      .where(eq(questions.id, id))
      .run();
    updateQuiz(db, source.id, {}, now);
  }
  return first;
}

/** Moves or copies all of the questions or none. Moved ones keep their ids; copies get new ones. */
export function sendToQuiz(
  db: Database,
  authorId: string,
  { way, questionIds, to }: Sending,
  now: number,
): Result<Sent, LibraryRefusal> {
  const ids = [...new Set(questionIds)];
  if (ids.length > LIMITS.questions) return refuse("tooManyQuestions", { limit: LIMITS.questions });

  return transaction(db, () => {
    const found = findChosen(db, authorId, ids);
    if (found.length < ids.length) return refuse("questionsGone");
    if (way === "move" && found.some(({ source }) => source.ownerId !== authorId)) {
      return refuse("notMovable");
    }
    const stays = ({ source }: Chosen): boolean =>
      way === "move" && "quizId" in to && source.id === to.quizId;
    const [first, ...rest] = found.filter((question) => !stays(question));
    if (!first) return refuse("alreadyThere");
    const chosen: [Chosen, ...Chosen[]] = [first, ...rest];

    // A new quiz has room for them all, so no refusal can leave an empty one behind.
    const target =
      "quizId" in to
        ? existingTarget(db, authorId, to.quizId)
        : newTarget(db, authorId, to.newName, chosen, now);
    if (!target.ok) return target;
    const { id: quizId, name: quizName } = target.value;
    const sent =
      way === "move"
        ? moveTo(db, quizId, chosen, now)
        : appendQuestions(db, quizId, chosen.map(contentOf));
    if (!sent.ok) return sent;
    const turnedOnLong = !target.value.longQuestions && chosen.some(isLong);
    updateQuiz(db, quizId, turnedOnLong ? { longQuestions: true } : {}, now);
    return ok({
      way,
      count: chosen.length,
      quizId,
      quizName,
      ...(turnedOnLong && { turnedOnLong }),
    });
  });
}
