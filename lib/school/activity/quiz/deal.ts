import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import type { DealtQuestion } from "@/lib/play/round/round";
import { orderChoices } from "@/lib/quiz/choices";
import { sameQuestionKey } from "@/lib/quiz/problems";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import type { QuizTask } from "@/lib/school/activity/task";
import type { RoomSettings } from "@/lib/school/room/settings";
import type { AttemptSetup } from "./attempt";

/**
 * Draws up to `count` distinct questions, in their author's order. The snapshots hold only those
 * questions, since every pupil's attempt reads them.
 */
export function drawQuestions(
  sources: QuizSnapshot[],
  count: number,
  answering: RoomSettings["answering"],
  random: Random,
): { quizzes: QuizSnapshot[]; questions: DealtQuestion[] } {
  const all = sources.flatMap(({ questions }) => questions);
  const distinct = new Map(all.toReversed().map((one) => [sameQuestionKey(one), one]));
  const drawn = new Set(shuffled([...distinct.values()], random).slice(0, count));
  const quizzes = sources.map((quiz) => ({
    ...quiz,
    questions: quiz.questions.filter((question) => drawn.has(question)),
  }));
  const questions = quizzes.flatMap((snapshot, quiz) =>
    snapshot.questions.map((question) =>
      answering === "choices"
        ? dealWithChoices(question, quiz, sources[quiz]?.questions ?? [], random)
        : dealQuestion(question, quiz, random),
    ),
  );
  return { quizzes, questions };
}

/** The same questions and choices for every pupil, in an order of their own. */
export function dealAttempt(
  { settings, task, quizzes }: RoomSetup<QuizTask>,
  random: Random,
): AttemptSetup {
  const questions = shuffled(task.questions, random).map(({ quiz, id, choices }) => {
    const answer = quizzes[quiz]?.questions.find((question) => question.id === id)?.answer;
    if (!choices || answer === undefined) return { quiz, id };
    return { quiz, id, choices: orderChoices({ answer, wrong: choices }, random) };
  });
  const { seconds, marking } = settings;
  return { quizzes, round: { questions, seconds, marking, passLimit: null } };
}
