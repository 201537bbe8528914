import type { PrintedQuestion } from "./deal";

export interface NightRound {
  number: number;
  /** The name of the round's quiz, if the night uses several quizzes. */
  subject: string | undefined;
  /** Numbered from 1. */
  questions: PrintedQuestion[];
}

/** Splits each quiz evenly into rounds of at most `most` questions, so that none is very short. */
export function roundsOf(questions: PrintedQuestion[], most: number): NightRound[] {
  const quizIds = [...new Set(questions.map(({ quiz }) => quiz.id))];
  return quizIds
    .flatMap((id) => {
      const own = questions.filter(({ quiz }) => quiz.id === id);
      const count = Math.ceil(own.length / most);
      const edge = (round: number): number => Math.ceil((round * own.length) / count);
      return Array.from({ length: count }, (_, round) => own.slice(edge(round), edge(round + 1)));
    })
    .map((round, index) => ({
      number: index + 1,
      subject: quizIds.length > 1 ? round[0]?.quiz.name : undefined,
      questions: round.map((question, place) => ({ ...question, number: place + 1 })),
    }));
}
