import { eq, inArray } from "drizzle-orm";
import { nameForCopy } from "@/lib/authoring/library/names";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { isLong } from "@/lib/quiz/problems";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { revisionQuestions } from "@/lib/school/results/revision";
import { hardestOf } from "@/lib/school/results/statistics";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { changeableBy, createQuiz, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { OwnedRoom } from "@/lib/server/school/room/stored-rooms";
import { quizzes } from "@/lib/server/tables/quiz";
import { resultsOf } from "./room-results";

const ID_LENGTH = 22;

/** The id that `seed` leads to, passing over any whose quiz has been put in the bin. */
function idFrom(db: Database, seed: string): string {
  const id = hashOf(seed).slice(0, ID_LENGTH);
  const stored = db.select().from(quizzes).where(eq(quizzes.id, id)).get();
  return stored && stored.deletedAt !== null ? idFrom(db, id) : id;
}

/** Returns the quiz's id. It derives from the room and questions, so a repeat makes no copy. */
export function makeRevisionQuiz(
  db: Database,
  room: OwnedRoom,
  locale: Locale,
  now: number,
): Result<string, "nothingMissed"> {
  const results = resultsOf(db, room, locale, now);
  const hardest = hardestOf(results.questions);
  if (!hardest[0]) return refuse("nothingMissed");
  const { language } = hardest[0];
  const questions = revisionQuestions(results.questions);

  return transaction(db, () => {
    const id = idFrom(db, JSON.stringify([room.id, questions]));
    const library = selectQuizzes(db, changeableBy(room.ownerId));
    if (library.some((quiz) => quiz.id === id)) return ok(id);
    const sources = selectQuizzes(
      db,
      inArray(
        quizzes.id,
        hardest.flatMap(({ origin }) => origin?.quizId ?? []),
      ),
    );
    const word = translatorFor(locale)("marks.revision.word");
    const name = nameForCopy(
      room.name,
      word,
      library.map((quiz) => quiz.name),
    );
    const quiz = {
      ...newQuizSettings(name, language),
      marking: room.state.settings.marking,
      longQuestions: questions.some(isLong),
      modelWritten: sources.length > 0 && sources.every(({ modelWritten }) => modelWritten),
      questions,
    };
    return ok(createQuiz(db, room.ownerId, quiz, now, id));
  });
}
