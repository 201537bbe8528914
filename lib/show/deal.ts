import { shuffled } from "@/lib/game/random";
import type { Random } from "@/lib/game/random";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { sameQuestionKey } from "@/lib/quiz/problems";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";
import { dealQuestion } from "@/lib/round/deal";
import { quizOfEachRound, roundsOn, shareOf, SHOW } from "./plan";
import type { ShowPlan } from "./plan";
import type { ShowSetup } from "./show";

export interface SourceQuiz {
  id: string;
  marking: Marking;
  snapshot: QuizSnapshot;
}

interface Pool {
  source: SourceQuiz;
  rounds: number;
  questions: Question[];
}

/**
 * Gives each distinct question to one pool. One that stands in several quizzes, as in a pack and
 * its copy, goes last, and to the pool with the smallest share so far.
 */
function fillPools(pools: Pool[], random: Random): void {
  const holders = new Map<string, { pool: Pool; question: Question }[]>();
  for (const pool of pools) {
    for (const question of shuffled(pool.source.snapshot.questions, random)) {
      const key = sameQuestionKey(question);
      holders.set(key, [...(holders.get(key) ?? []), { pool, question }]);
    }
  }
  const share = ({ pool }: { pool: Pool }): number => pool.questions.length / pool.rounds;
  for (const held of [...holders.values()].sort((one, other) => one.length - other.length)) {
    const neediest = held.reduce((best, next) => (share(next) < share(best) ? next : best));
    neediest.pool.questions.push(neediest.question);
  }
}

/** `sources` holds each quiz that the plan names, once. */
export function dealShow(
  plan: ShowPlan,
  sources: SourceQuiz[],
  random: Random,
): Result<Omit<ShowSetup, "plan">, "emptyShare"> {
  const quizOfRound = quizOfEachRound(plan);
  const pools = sources.map((source): Pool => ({
    source,
    rounds: roundsOn(source.id, quizOfRound),
    questions: [],
  }));
  fillPools(pools, random);
  const short = pools.find(({ questions, rounds }) => questions.length < rounds);
  if (short) {
    const { source, questions, rounds } = short;
    return refuse("emptyShare", { quiz: source.snapshot.name, count: questions.length, rounds });
  }

  const decks = pools.map((pool) => ({ ...pool, questions: shuffled(pool.questions, random) }));
  const rounds = quizOfRound.map((quizId, round) => {
    const quiz = decks.findIndex(({ source }) => source.id === quizId);
    const deck = decks[quiz];
    if (!deck) throw new Error(`The quiz ${quizId} was not supplied.`);
    const share = shareOf(deck.questions.length, deck.rounds);
    const first = share * roundsOn(quizId, quizOfRound.slice(0, round));
    return {
      questions: deck.questions
        .slice(first, first + share)
        .map((question) => dealQuestion(question, quiz, random)),
      seconds: plan.seconds,
      passLimit: SHOW.passLimit,
      marking: plan.marking ?? deck.source.marking,
    };
  });
  return ok({ quizzes: sources.map(({ snapshot }) => snapshot), rounds });
}
