import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { MORE_TIME } from "@/lib/family/household/member";
import { dealQuestion, dealWithChoices } from "@/lib/play/round/deal";
import type { Familiarity } from "@/lib/play/round/encounters";
import type { RoundSetup } from "@/lib/play/round/round";
import { sameQuestionKey } from "@/lib/quiz/problems";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { ShowSetup } from "@/lib/show/show";
import { draft } from "./draft";
import { questionsPerRound, quizOfEachRound, roundsOn, SHOW } from "./plan";
import type { ShowPlan } from "./plan";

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

/** `sources` holds each quiz that the plan names, once, and `known` what each contender has met. */
export function dealShow(
  plan: ShowPlan,
  sources: SourceQuiz[],
  random: Random,
  known: Familiarity[] = [],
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

  const seatOf = (round: number): number => round % plan.contenders.length;
  const hands = pools.map(({ source, questions, rounds }) => {
    const pickers = quizOfRound.flatMap((id, round) =>
      id === source.id ? [known[seatOf(round)] ?? new Map()] : [],
    );
    return draft(shuffled(questions, random), pickers, questionsPerRound(questions.length, rounds));
  });
  const rounds = quizOfRound.map((quizId, round): RoundSetup => {
    const quiz = sources.findIndex(({ id }) => id === quizId);
    const [source, hand] = [sources[quiz], hands[quiz]?.shift()];
    if (!source || !hand) throw new Error(`The quiz ${quizId} was not supplied.`);
    const helps = plan.contenders[seatOf(round)]?.helps ?? [];
    return {
      questions: hand.map((question) =>
        helps.includes("choices")
          ? dealWithChoices(question, quiz, source.snapshot.questions, random)
          : dealQuestion(question, quiz, random),
      ),
      seconds: Math.round(plan.seconds * (helps.includes("moreTime") ? MORE_TIME : 1)),
      passLimit: SHOW.passLimit,
      marking: helps.includes("forgiving") ? "forgiving" : (plan.marking ?? source.marking),
      ...(plan.withMaster && { isSpoken: true }),
    };
  });
  return ok({ quizzes: sources.map(({ snapshot }) => snapshot), rounds });
}
