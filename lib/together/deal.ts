import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { Distance } from "@/lib/judge/distance";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import { canBeNearest, saysNearest, saysTieBreak } from "./nearest";
import { TOGETHER } from "./plan";
import type { LedQuestion, TogetherPlan, TogetherTask } from "./plan";

/** Deals each quiz as a round, in its author's order. The snapshots hold only what may be asked. */
export function dealTogether(
  sources: QuizSnapshot[],
  { count, ...plan }: TogetherPlan,
  distance: Distance,
  random: Random,
): { task: TogetherTask; quizzes: QuizSnapshot[] } {
  const isNumber = (question: Question, { language }: QuizSnapshot): boolean =>
    canBeNearest(question, language, distance);
  const drawn = new Set<Question>();
  const [meant, spare]: [Question[], Question[]] = [[], []];
  for (const quiz of sources) {
    const own = quiz.questions.filter((one) => saysTieBreak(one.text) && isNumber(one, quiz));
    // A quiz of nothing but tie-breaks is a round of guesses.
    const held = own.length < quiz.questions.length ? own : [];
    const pool = shuffled(
      quiz.questions.filter((one) => !held.includes(one)),
      random,
    );
    for (const question of pool.slice(0, count)) drawn.add(question);
    meant.push(...held);
    // A small number is known rather than guessed, and would only tie again.
    spare.push(
      ...pool.slice(count).filter((one) => /\d{3}/.test(one.answer) && isNumber(one, quiz)),
    );
  }
  const reserved = [...meant, ...spare].slice(0, TOGETHER.mostTieBreaks);
  const dealt = (question: Question, quiz: number, source: QuizSnapshot): LedQuestion => {
    if (saysNearest(question.text) && isNumber(question, source))
      return {
        ...dealQuestion({ ...question, showChoices: false }, quiz, random),
        isNearest: true,
      };
    const usual = dealQuestion(question, quiz, random);
    const easy = usual.choices
      ? undefined
      : dealWithChoices(question, quiz, source.questions, random).choices;
    return easy && easy.length > 1 ? { ...usual, easyChoices: easy } : usual;
  };
  const questions = sources.flatMap((source, quiz) =>
    source.questions.filter((one) => drawn.has(one)).map((one) => dealt(one, quiz, source)),
  );
  const tieBreaks = reserved.map((question): LedQuestion => {
    const quiz = sources.findIndex((source) => source.questions.includes(question));
    return { quiz, id: question.id, isNearest: true };
  });
  const quizzes = sources.map((quiz) => ({
    ...quiz,
    questions: quiz.questions.filter((one) => drawn.has(one) || reserved.includes(one)),
  }));
  return { task: { ...plan, questions, tieBreaks, perRound: count }, quizzes };
}
