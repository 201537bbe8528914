import type { PrintedQuestion } from "./deal";

export interface NightRound {
  number: number;
  /** The name of its quiz, on a night that draws on several. */
  subject: string | undefined;
  /** Numbered from 1. */
  questions: PrintedQuestion[];
}

/** A round keeps to one quiz, whose questions are shared evenly so that no round is a stub. */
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
