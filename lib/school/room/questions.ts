import type { Locale } from "@/lib/i18n/locales";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { writeSum } from "@/lib/spacemaths/notation";
import type { Room, RoomSetup } from "./room";
import { isDropped } from "@/lib/school/results/rulings";

export interface RoomQuestion extends Question {
  language: string;
  /** The quiz that it was drawn from. A sum has none. */
  quizId: string | undefined;
  hasChoices: boolean;
  isDropped: boolean;
}

/** In the order of the results, which is no pupil's own. */
export function questionIdsOf({ task }: RoomSetup): string[] {
  return task.kind === "quiz"
    ? task.questions.map(({ id }) => id)
    : task.sums.map((_, at) => String(at));
}

/** With their answers, in the order of `questionIdsOf`. */
export function questionsOf({ task, quizzes, rulings }: Room, locale: Locale): RoomQuestion[] {
  if (task.kind === "mission") {
    return task.sums.map((sum, at) => ({
      ...BLANK_QUESTION,
      id: String(at),
      text: writeSum(sum, locale),
      answer: String(sum.answer),
      language: locale,
      quizId: undefined,
      hasChoices: false,
      isDropped: isDropped(rulings, String(at)),
    }));
  }
  return task.questions.map(({ quiz, id, choices }) => {
    const snapshot = quizzes[quiz];
    const question = snapshot?.questions.find((one) => one.id === id);
    if (!snapshot || !question) throw new Error(`Question ${id} is not in its snapshot.`);
    return {
      ...question,
      language: snapshot.language,
      quizId: task.quizIds[quiz],
      hasChoices: choices !== undefined,
      isDropped: isDropped(rulings, id),
    };
  });
}
