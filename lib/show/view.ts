import type { QuizKind } from "@/lib/quiz/quiz";
import type { Round } from "@/lib/round/round";
import { viewRound } from "@/lib/round/view";
import type { RoundView } from "@/lib/round/view";
import { scoresOf } from "./scores";
import type { Score } from "./scores";
import type { ShowState } from "./show";
import { stageOf } from "./stage";

/** One contender's time in the chair. */
export interface Turn {
  index: number;
  playerId: string;
  half: QuizKind;
  subject: string;
  round: RoundView;
}

export type ShowView = { step: number; scores: Score[] } & (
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
  };
}

export function viewShow(state: ShowState, now: number): ShowView {
  const stage = stageOf(state);
  const always = { step: state.step, scores: scoresOf(state) };
  switch (stage.kind) {
    case "round":
      return { ...always, stage: "round", turn: turnOf(state, stage.round, stage.index, now) };
    case "scoreboard":
      return { ...always, stage: "scoreboard" };
    case "finished": {
      const turns = state.rounds.map((round, index) => turnOf(state, round, index, now));
      return { ...always, stage: "finished", turns };
    }
  }
}
