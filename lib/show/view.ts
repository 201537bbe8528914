import type { Role } from "@/lib/play/game";
import type { Round } from "@/lib/play/round/round";
import { cribOf, viewRound } from "@/lib/play/round/view";
import type { Crib, RoundView } from "@/lib/play/round/view";
import type { QuizKind } from "@/lib/quiz/quiz";
import { scoresOf } from "./scores";
import type { Score } from "./scores";
import { controllingRole } from "./setup/plan";
import type { ShowState } from "./stage";
import { stageOf } from "./stage";

/** One contender's time in the chair. */
export interface Turn {
  index: number;
  playerId: string;
  half: QuizKind;
  subject: string;
  round: RoundView;
  isSpoken: boolean;
  /** The card that the question master reads from. Only a host's view has it. */
  crib?: Crib;
}

export type ShowView = { step: number; scores: Score[]; hasControls: boolean } & (
  { stage: "round"; turn: Turn } | { stage: "scoreboard" } | { stage: "finished"; turns: Turn[] }
);

export type FinishedView = Extract<ShowView, { stage: "finished" }>;

function turnOf({ plan }: ShowState, round: Round, index: number, now: number): Turn {
  const seats = plan.contenders.length;
  return {
    index,
    playerId: plan.contenders[index % seats]?.playerId ?? "",
    half: index < seats ? "special" : "general",
    subject: round.questions[0]?.quiz.name ?? "",
    round: viewRound(round, now),
    isSpoken: round.isSpoken ?? false,
  };
}

export function viewShow(state: ShowState, role: Role, now: number): ShowView {
  const stage = stageOf(state);
  const hasControls = role === controllingRole(state.plan);
  const always = { step: state.step, scores: scoresOf(state), hasControls };
  switch (stage.kind) {
    case "round": {
      const turn = turnOf(state, stage.round, stage.index, now);
      const crib = role === "host" ? cribOf(stage.round) : undefined;
      return { ...always, stage: "round", turn: crib ? { ...turn, crib } : turn };
    }
    case "scoreboard":
      return { ...always, stage: "scoreboard" };
    case "finished": {
      // A screen ends on the scores and gets no answers, since it may be an outsider's device.
      const rounds = role === "screen" ? [] : state.rounds;
      const turns = rounds.map((round, index) => turnOf(state, round, index, now));
      return { ...always, stage: "finished", turns };
    }
  }
}
