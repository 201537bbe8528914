import { collect } from "@/lib/common/collect";
import { tidyLine } from "@/lib/quiz/text";
import type { Paper } from "@/lib/school/pupil/paper";
import { ruledAnswers, rulingOn, typedKey } from "./rulings";
import type { Rulings } from "./rulings";

/** All who gave one answer to one question, in any of their attempts. */
export interface TypedGroup {
  key: string;
  /** As most of them wrote it. */
  typed: string;
  playerIds: string[];
  /** Before any ruling. Forgiving marking for one pupil makes it mixed. */
  judged: "right" | "wrong" | "mixed";
  close: boolean;
  ruling: boolean | undefined;
}

export interface TypedAnswer {
  playerId: string;
  typed: string;
  isRight: boolean;
  close: boolean;
}

/** By question id. */
export function typedIn(papers: { playerId: string; paper: Paper }[]): Map<string, TypedAnswer[]> {
  const answers = papers.flatMap(({ playerId, paper }) =>
    paper.flatMap((reply) => (reply.kind === "passed" ? [] : { ...reply, playerId })),
  );
  return collect(answers, ({ questionId }) => questionId);
}

function commonestSpelling(answers: TypedAnswer[]): string | undefined {
  const spellings = [...collect(answers, ({ typed }) => tidyLine(typed))];
  return spellings.sort(([, one], [, other]) => other.length - one.length)[0]?.[0];
}

/** Close ones first, then the commonest. A ruling leaves the order alone. */
export function groupTyped(
  rulings: Rulings,
  questionId: string,
  answers: TypedAnswer[],
): TypedGroup[] {
  const alike = collect(answers, ({ typed }) => typedKey(typed));
  // A ruling outlasts the pupil whose answer it was made on, and must still be there to undo.
  const keys = new Set([...alike.keys(), ...ruledAnswers(rulings, questionId)]);
  const groups = [...keys].map((key): TypedGroup => {
    const given = alike.get(key) ?? [];
    const typed = commonestSpelling(given) ?? key;
    const right = given.filter(({ isRight }) => isRight).length;
    return {
      key,
      typed,
      playerIds: [...new Set(given.map(({ playerId }) => playerId))],
      judged: right === 0 ? "wrong" : right === given.length ? "right" : "mixed",
      close: given.some(({ close }) => close),
      ruling: rulingOn(rulings, questionId, typed),
    };
  });
  return groups.sort(
    (one, other) =>
      Number(other.close) - Number(one.close) || other.playerIds.length - one.playerIds.length,
  );
}

export function awaitsRuling({ close, ruling }: TypedGroup): boolean {
  return close && ruling === undefined;
}

/** By the teacher's ruling, or else by the judge. */
export function countsAsRight({ ruling, judged }: TypedGroup): boolean {
  return ruling ?? judged === "right";
}
