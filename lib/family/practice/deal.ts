import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { Help } from "@/lib/family/household/member";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import type { Familiarity } from "@/lib/play/round/encounters";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { PracticeSetup } from "./practice";

/** A quiz, and those of its questions that may be asked. */
export interface Pile {
  snapshot: QuizSnapshot;
  marking: Marking;
  questions: Question[];
}

interface Sitter {
  known: Familiarity;
  helps: Help[];
  length: number;
}

/** Fresh questions first, and then those that the player met longest ago. */
export function dealPractice(
  piles: Pile[],
  { known, helps, length }: Sitter,
  random: Random,
): Pick<PracticeSetup, "quizzes" | "markings" | "questions"> {
  const deck = piles.flatMap((pile) => pile.questions.map((question) => ({ pile, question })));
  const hand = shuffled(deck, random)
    .sort((one, other) => (known.get(one.question.id) ?? 0) - (known.get(other.question.id) ?? 0))
    .slice(0, length);
  // Questions met before are shuffled again, or the player would learn them by their order.
  const isFresh = ({ question }: { question: Question }): boolean => !known.has(question.id);
  const met = hand.filter((card) => !isFresh(card));
  const used = [...new Set(hand.map(({ pile }) => pile))];
  return {
    quizzes: used.map(({ snapshot }) => snapshot),
    markings: used.map(({ marking }) => (helps.includes("forgiving") ? "forgiving" : marking)),
    questions: [...hand.filter(isFresh), ...shuffled(met, random)].map(({ pile, question }) =>
      helps.includes("choices")
        ? dealWithChoices(question, used.indexOf(pile), pile.snapshot.questions, random)
        : dealQuestion(question, used.indexOf(pile), random),
    ),
  };
}
