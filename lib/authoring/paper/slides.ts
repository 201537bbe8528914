import type { PrintedQuestion } from "./deal";
import { roundsOf } from "./rounds";
import type { NightRound } from "./rounds";

export type SlideStep =
  | { kind: "title" | "end" }
  | { kind: "round" | "answers"; round: NightRound }
  /** `place` counts from 1 among the `count` questions of the round, or of the whole show. */
  | { kind: "asked" | "answered"; question: PrintedQuestion; place: number; count: number };

function stepsOf(questions: PrintedQuestion[], ...kinds: ("asked" | "answered")[]): SlideStep[] {
  const count = questions.length;
  return questions.flatMap((question, at) =>
    kinds.map((kind) => ({ kind, question, place: at + 1, count })),
  );
}

/** Each quiz gets a title. The questions keep their numbers, which are those of the test sheet. */
function withEachAnswer(questions: PrintedQuestion[]): SlideStep[] {
  const rounds = roundsOf(questions, questions.length);
  if (rounds.length < 2) return stepsOf(questions, "asked", "answered");
  return rounds.flatMap((round): SlideStep[] => {
    const own = questions.filter(({ quiz }) => quiz.id === round.questions[0]?.quiz.id);
    return [{ kind: "round", round }, ...stepsOf(own, "asked", "answered")];
  });
}

function withAnswersAfter(round: NightRound): SlideStep[] {
  return [
    { kind: "round", round },
    ...stepsOf(round.questions, "asked"),
    { kind: "answers", round },
    ...stepsOf(round.questions, "asked", "answered"),
  ];
}

/** With `roundSize`, the rounds and numbers are the quiz-night pack's, and answers follow each round. */
export function slideSteps(questions: PrintedQuestion[], roundSize?: number): SlideStep[] {
  const steps =
    roundSize === undefined
      ? withEachAnswer(questions)
      : roundsOf(questions, roundSize).flatMap(withAnswersAfter);
  return [{ kind: "title" }, ...steps, { kind: "end" }];
}
