import { collect } from "@/lib/common/collect";
import { RULES } from "@/lib/play/marks/grade";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach, Rulings } from "@/lib/play/marks/ruling";
import { rulesOf } from "@/lib/quiz/types/types";
import { waitingFor } from "@/lib/school/results/matters";
import type { QuestionResult } from "@/lib/school/results/results";
import { commentIn, commentReachesOf, reachOf } from "@/lib/school/results/typed-groups";
import type { Award, TypedGroup } from "@/lib/school/results/typed-groups";

/** One wording, as it stands with the rulings that are still on their way. */
export interface PileAnswer extends Pick<
  TypedGroup,
  "wording" | "typed" | "playerIds" | "decided"
> {
  /** What a ruling on its marks names. */
  covers: Reach;
  commentCovers: Reach[];
  comment: string;
  judged: Award;
  ruled: Award | undefined;
  /** How many of these answers wait for a person. */
  waiting: number;
  /** Some of its pupils have marks of their own, which a ruling here leaves alone. */
  isOutweighed: boolean;
}

/** What is marked in one go: the typed answers to a question, or to one of its gaps. */
export interface Pile {
  key: string;
  question: QuestionResult;
  part: number | undefined;
  outOf: number;
  answers: PileAnswer[];
  waiting: number;
}

function answerOf(questionId: string, group: TypedGroup, rulings: Rulings): PileAnswer {
  const { wording, typed, playerIds, part, soleAttemptIds, decided } = group;
  const own = { attemptId: soleAttemptIds[0], questionId, wording };
  // The only pupil's own marks would outweigh any others, so they are the ones to change.
  const isOwn =
    part === undefined &&
    soleAttemptIds.length === 1 &&
    rulingOn(rulings, own)?.marks !== undefined;
  const covers = isOwn ? own : reachOf(questionId, group);
  const { marks, parts } = rulingOn(rulings, covers) ?? {};
  const commentCovers = commentReachesOf(rulings, questionId, group);
  return {
    wording,
    typed,
    playerIds,
    decided,
    covers,
    commentCovers,
    comment: commentIn(rulings, commentCovers),
    judged: group.judgedAward,
    ruled: marks === undefined ? undefined : { marks, parts },
    waiting: marks === undefined ? group.doubtful : 0,
    isOutweighed: group.outweighed.length > 0 && !isOwn,
  };
}

function countWaitingIn(answers: PileAnswer[]): number {
  return answers.reduce((sum, { waiting }) => sum + waiting, 0);
}

export function countGiven(answers: PileAnswer[]): number {
  return answers.reduce((sum, { playerIds }) => sum + playerIds.length, 0);
}

/** A longer answer is more than a name or a term. */
const MOST_WORDS_IN_A_TERM = 3;

/** How many written answers have marks from the judge that no person was asked about. */
export function countUnseen({ question, answers }: Pile): number {
  const hasPoints = rulesOf(question).results.marksForTicks !== undefined;
  const unseen = answers.filter(
    ({ waiting, ruled, decided }) => waiting === 0 && !ruled && decided?.rule !== RULES.kept,
  );
  return countGiven(
    unseen.filter(({ typed }) => hasPoints || typed.split(/\s+/).length > MOST_WORDS_IN_A_TERM),
  );
}

/** The comment that all of these answers have, or else none. */
export function sharedComment([first, ...others]: PileAnswer[]): string {
  return first && others.every(({ comment }) => comment === first.comment) ? first.comment : "";
}

/** None for a question that nobody has typed an answer to. */
export function pilesOf(question: QuestionResult, rulings: Rulings): Pile[] {
  const { input, isJudgedByPart } = rulesOf(question);
  if (input === "picked") return [];
  const parts = isJudgedByPart ? question.parts.map((_, at) => at) : [undefined];
  return parts.flatMap((part) => {
    const answers = question.groups
      .filter((group) => group.part === part && !group.isPicked && group.playerIds.length > 0)
      .map((group) => answerOf(question.id, group, rulings))
      // By wording, so that the order says nothing of who wrote what.
      .sort(
        (one, other) =>
          other.playerIds.length - one.playerIds.length || (one.wording < other.wording ? -1 : 1),
      );
    if (answers.length === 0) return [];
    const [key, outOf] = [`${question.id} ${part ?? ""}`, part === undefined ? question.marks : 1];
    return { key, question, part, outOf, answers, waiting: countWaitingIn(answers) };
  });
}

/** Whole answers, as the results count them, though one may wait in the piles of two gaps. */
export function countLeft(piles: Pile[]): number {
  return [...collect(piles, ({ question }) => question)].reduce((left, [question, own]) => {
    // The server's count lags behind rulings on their way, so the piles set its bounds.
    const counts = own.map(({ waiting }) => waiting);
    const most = counts.reduce((sum, count) => sum + count);
    return left + Math.max(...counts, Math.min(most, waitingFor(question)));
  }, 0);
}

/** The first other pile with answers waiting, looking on from this one and then from the start. */
export function nextWaiting(piles: Pile[], { key }: Pile): Pile | undefined {
  const at = piles.findIndex((pile) => pile.key === key);
  return [...piles.slice(at + 1), ...piles.slice(0, at)].find(({ waiting }) => waiting > 0);
}
