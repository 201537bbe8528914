import { LIMITS } from "@/lib/quiz/limits";
import type { Plan } from "./plan";
import type { Reading, ReadQuiz, TableLayout } from "./reading";
import type { Sifted } from "./sift";

/** What an author is shown before anything is stored. */
export interface Preview extends Omit<Reading, "quizzes">, Omit<Sifted, "kept"> {
  /** The file's own quizzes, before any is split. */
  quizzes: { name: string; count: number; badSettings: ReadQuiz["badSettings"] }[];
  /** The first of the questions that will be stored. */
  sample: Sifted["kept"][number];
  table?: TableLayout;
  count: number;
  /** How many of them go into the quiz that is being added to. */
  addedCount: number;
  newQuizCount: number;
}

export function previewOf(
  reading: Reading,
  sifted: Sifted,
  plan: Plan,
  fallbackName: string,
): Preview {
  const { kept, ...remarks } = sifted;
  const all = kept.flat();
  // Stored whole, a lone quiz is shown under the name that it will get.
  const isWhole = reading.quizzes.length === 1 && plan.created.length === 1;
  const storedName = isWhole ? plan.created[0]?.name : undefined;
  return {
    ...reading,
    ...remarks,
    table: reading.quizzes[0]?.table,
    quizzes: reading.quizzes.map(({ settings, badSettings }, index) => ({
      name: storedName ?? settings.name ?? fallbackName,
      count: kept[index]?.length ?? 0,
      badSettings,
    })),
    sample: all.slice(0, LIMITS.questions),
    count: all.length,
    addedCount: plan.added.length,
    newQuizCount: plan.created.length,
  };
}
