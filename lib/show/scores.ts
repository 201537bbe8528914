import type { Help } from "@/lib/family/household/member";
import { markScript } from "@/lib/play/marks/marking";
import { scoreOf } from "@/lib/play/marks/outcome";
import { passesOf } from "@/lib/play/round/round";
import type { ShowState } from "./stage";

export interface Score {
  playerId: string;
  subject: string;
  helps: Help[];
  special: number;
  general: number;
  total: number;
  passes: number;
  /** From 1. Contenders who are level on points and passes share a place. */
  place: number;
}

type Merit = Pick<Score, "total" | "passes">;

function byMerit(one: Merit, other: Merit): number {
  return other.total - one.total || one.passes - other.passes;
}

/** Best first: by points, then by the fewest passes over both rounds. */
export function scoresOf({ plan, rounds }: ShowState): Score[] {
  const contenders = plan.contenders.map(({ playerId, helps = [] }, seat) => {
    const special = rounds[seat];
    const general = rounds[seat + plan.contenders.length];
    if (!special || !general) throw new Error("A contender lacks a round.");
    const points = { special: scoreOf(markScript(special)), general: scoreOf(markScript(general)) };
    return {
      playerId,
      subject: special.questions[0]?.quiz.name ?? "",
      helps,
      ...points,
      total: points.special + points.general,
      passes: passesOf(special) + passesOf(general),
    };
  });
  return contenders.toSorted(byMerit).map((contender) => ({
    ...contender,
    place: 1 + contenders.filter((other) => byMerit(other, contender) < 0).length,
  }));
}

/** Nobody wins a show that was played alone, or in which nobody scored. */
export function winnersOf<Placed extends Pick<Score, "place" | "total">>(
  scores: Placed[],
): Placed[] {
  return scores.length > 1 ? scores.filter(({ place, total }) => place === 1 && total > 0) : [];
}

/** Whether somebody had the winner's points and lost by passing more often. */
export function wasWonOnPasses(scores: Score[]): boolean {
  const [winner] = winnersOf(scores);
  return scores.some(({ place, total }) => place > 1 && total === winner?.total);
}
