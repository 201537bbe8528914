import { collect } from "@/lib/common/collect";
import { isRight, RULES } from "@/lib/play/marks/grade";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import type { Rulings } from "@/lib/play/marks/ruling";

/** All who gave one answer to one question, in any of their attempts. */
export interface TypedGroup {
  wording: string;
  /** As most of them wrote it. */
  typed: string;
  /** It was picked from the choices, so it is the author's text. */
  isPicked: boolean;
  playerIds: string[];
  /** The judge's verdict. It is `mixed` if one pupil's forgiving marking gave another. */
  judged: "right" | "wrong" | "mixed";
  close: boolean;
  /** Everybody who gave it was late, and has not been counted. */
  isLate: boolean;
  ruling: boolean | undefined;
}

interface TypedAnswer {
  playerId: string;
  response: Pick<MarkedResponse, "kind" | "typed" | "wording" | "judged">;
}

function commonestSpelling(answers: TypedAnswer[]): string | undefined {
  const spellings = [...collect(answers, ({ response }) => response.typed)];
  return spellings.sort(([, one], [, other]) => other.length - one.length)[0]?.[0];
}

/** Close ones first, then the commonest. A ruling leaves the order alone. */
export function groupTyped(
  rulings: Rulings,
  questionId: string,
  answers: TypedAnswer[],
): TypedGroup[] {
  const alike = collect(answers, ({ response }) => response.wording);
  const ruled = new Map(
    Object.values(rulings).flatMap(({ covers, marks }) =>
      covers.questionId === questionId && covers.wording !== undefined && marks !== undefined
        ? [[covers.wording, marks > 0]]
        : [],
    ),
  );
  // A ruling is listed even after its pupil has gone, so that it can still be undone.
  const groups = [...new Set([...alike.keys(), ...ruled.keys()])].map((wording): TypedGroup => {
    const given = alike.get(wording) ?? [];
    const right = given.filter(({ response }) => isRight(response.judged)).length;
    return {
      wording,
      typed: commonestSpelling(given) ?? wording,
      isPicked: given.some(({ response }) => response.judged.rule === RULES.choice),
      playerIds: [...new Set(given.map(({ playerId }) => playerId))],
      judged: right === 0 ? "wrong" : right === given.length ? "right" : "mixed",
      close: given.some(({ response }) => response.judged.close),
      isLate: given.length > 0 && given.every(({ response }) => response.kind === "late"),
      ruling: ruled.get(wording),
    };
  });
  return groups.sort(
    (one, other) =>
      Number(other.close) - Number(one.close) || other.playerIds.length - one.playerIds.length,
  );
}

/** Accepting a late answer gives no mark, so the teacher is asked about its lateness first. */
export function awaitsRuling({ close, isLate, ruling }: TypedGroup): boolean {
  return close && !isLate && ruling === undefined;
}

/** By the teacher's ruling, or else by the judge. */
export function countsAsRight({ ruling, judged }: TypedGroup): boolean {
  return ruling ?? judged === "right";
}
