import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { startShow } from "@/lib/server/show/shows";
import type { ShowPlan } from "@/lib/show/setup/plan";
import { scratchAuthor } from "./database";

/** For tests: starts a show for one contender, with three questions a round, and returns its id. */
export function scratchShow(
  db: Database,
  deviceId: string,
  choices: Partial<ShowPlan> = {},
  now = 0,
): string {
  const authorId = scratchAuthor(db);
  const questions = Array.from({ length: 6 }, (_, n) => ({
    ...BLANK_QUESTION,
    text: `Question ${n}?`,
    answer: `secret answer ${n}`,
    keywords: [`secret keyword ${n}`],
    note: `secret note ${n}`,
  }));
  const quizId = createQuiz(db, authorId, { ...newQuizSettings("Six", "en"), questions }, now);
  const contenders = [{ name: "Zed", occupation: "", quizId }];
  const plan = { contenders, generalQuizId: quizId, seconds: 60, ...choices };
  const started = startShow(db, plan, { deviceId, authorId }, now);
  if (!started.ok) throw new Error(started.refusal.code);
  return started.value;
}
