import { answerOf } from "@/lib/play/round/round";
import { outcomeOf } from "@/lib/spacemaths/results";
import type { MissionResult } from "@/lib/spacemaths/results";
import { sumKey } from "@/lib/spacemaths/sums";
import type { Sum } from "@/lib/spacemaths/sums";
import type { Attempt } from "./attempt";

/** What a pupil gave for one question, and how it was marked before any ruling. */
export type Reply =
  | { questionId: string; kind: "passed" }
  | {
      questionId: string;
      kind: "answered" | "late";
      typed: string;
      isRight: boolean;
      close: boolean;
    };

/** An attempt as the marks need it. Of two replies to one question, the later counts. */
export type Paper = Reply[];

export function paperOfAttempt({ round }: Attempt): Paper {
  return round.outcomes.flatMap((outcome, step): Reply | [] => {
    const questionId = round.questions[step]?.id ?? "";
    if (outcome.kind === "passed") return { questionId, kind: "passed" };
    const answer = answerOf(outcome);
    if (!answer) return [];
    const kind = outcome.kind === "answered" ? "answered" : "late";
    const { typed, verdict, close } = answer;
    return { questionId, kind, typed, isRight: verdict !== "wrong", close };
  });
}

/** The first try counts, as it does in a mission at home. A sum's id is its place among `sums`. */
export function paperOfMission({ attempts }: MissionResult, sums: Sum[]): Paper {
  const unmet: (string | undefined)[] = sums.map(sumKey);
  return attempts.map((attempt) => {
    const place = unmet.indexOf(sumKey(attempt.sum));
    unmet[place] = undefined;
    const isRight = outcomeOf(attempt) === "first";
    const typed = String(attempt.tries[0]);
    return { questionId: String(place), kind: "answered", typed, isRight, close: false };
  });
}
