import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import { questionsIn } from "@/lib/play/round/round";
import type { DealtQuestion } from "@/lib/play/round/round";
import { orderChoices } from "@/lib/quiz/choices";
import { keyed } from "@/lib/quiz/posed";
import { sameQuestionKey } from "@/lib/quiz/problems";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import { againstClock } from "@/lib/quiz/types/types";
import type { RoomSettings } from "@/lib/school/room/settings";
import type { RoomSetup, TaskItem } from "./activity";
import type { QuizTask, TestTask } from "./task";

/** What a race draws from: the questions that suit a clock, each once. */
export function raceable(sources: QuizSnapshot[]): QuizSnapshot[] {
  const met = new Set<string>();
  return sources.map((quiz) => ({
    ...quiz,
    questions: againstClock(quiz.questions).filter((question) => {
      const key = `${sameQuestionKey(question)}\n${question.picture?.hash}`;
      return !met.has(key) && met.add(key);
    }),
  }));
}

/**
 * Draws up to `count` questions, in their author's order. The snapshots hold only those
 * questions, since every pupil's attempt reads them.
 */
export function drawQuestions(
  sources: QuizSnapshot[],
  count: number,
  answering: RoomSettings["answering"],
  random: Random,
): { quizzes: QuizSnapshot[]; questions: DealtQuestion[] } {
  const all = sources.flatMap(({ questions }) => questions);
  const drawn = new Set(shuffled(all, random).slice(0, count));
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

/** The task's questions with the same choices, each in a new order, for one pupil. */
export function dealtAfresh(
  { task, quizzes }: RoomSetup<QuizTask | TestTask>,
  random: Random,
): DealtQuestion[] {
  return task.questions.map((dealt) => {
    const question = quizzes[dealt.quiz]?.questions.find(({ id }) => id === dealt.id);
    if (!dealt.choices || !question) return dealt;
    if (question.type) return dealQuestion(question, dealt.quiz, random);
    // They may be borrowed from questions that were not drawn.
    return { ...dealt, choices: orderChoices({ ...question, wrong: dealt.choices }, random) };
  });
}

export function itemsOf({ task, quizzes }: RoomSetup<Omit<QuizTask, "kind">>): TaskItem[] {
  return questionsIn(task.questions, quizzes).map(({ quiz, choices, ...question }) => ({
    id: question.id,
    ...keyed(question, quiz.language),
    origin: { question, quizId: task.quizIds[quizzes.indexOf(quiz)] },
  }));
}
