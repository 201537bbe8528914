import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { Help } from "@/lib/family/household/member";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import type { Familiarity } from "@/lib/play/round/encounters";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";
import { againstClock } from "@/lib/quiz/types/types";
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

/** Only a typed question can be given choices, so each that can be asked as one is. */
function withTyped({ snapshot, marking, questions }: Pile): Pile {
  const asTyped = (all: Question[]): Question[] => all.map((one) => againstClock([one])[0] ?? one);
  const typed = { ...snapshot, questions: asTyped(snapshot.questions) };
  return { snapshot: typed, marking, questions: asTyped(questions) };
}

/** Fresh questions first, and then those that the player met longest ago. */
export function dealPractice(
  written: Pile[],
  { known, helps, length }: Sitter,
  random: Random,
): Pick<PracticeSetup, "quizzes" | "markings" | "questions"> {
  const piles = helps.includes("choices") ? written.map(withTyped) : written;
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
