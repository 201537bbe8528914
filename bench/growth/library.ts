import { randomBelow, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import type { Pack } from "@/lib/server/quiz/packs";
import { createQuiz } from "@/lib/server/quiz/quizzes";

/** Thirty on average. */
const SIZES = [10, 10, 15, 20, 20, 25, 30, 30, 40, 100];
const QUIZZES_A_FOLDER = 25;
/** A word that is in one question of every hundredth quiz. */
export const RARE_WORD = "zeugma";

/** Quizzes of the starter packs' questions, drawn at random. Returns their ids. */
export function stockLibrary(
  db: Database,
  authorId: string,
  packs: Pack[],
  count: number,
  random: Random,
): string[] {
  const pool = packs.flatMap(({ questions }) => questions).filter((one) => !one.showChoices);
  const stock = (number: number): string => {
    const questions = shuffled(pool, random)
      .slice(0, SIZES[number % SIZES.length])
      .map((one, at) => (at === 0 && number % 100 === 0 ? { ...one, keywords: [RARE_WORD] } : one));
    const name = `${packs[number % packs.length]?.name}, week ${number + 1}`;
    const folder = `Unit ${1 + randomBelow(count / QUIZZES_A_FOLDER, random)}`;
    return createQuiz(
      db,
      authorId,
      { ...newQuizSettings(name, "en"), folder, questions },
      Date.now(),
    );
  };
  return transaction(db, () => Array.from({ length: count }, (_, number) => stock(number)));
}
