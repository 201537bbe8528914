import { useState } from "react";
import type { ReactElement } from "react";
import type { ChosenWay } from "@/components/school/projector/useWay";
import { TOGETHER } from "@/lib/together/plan";
import type { ScreenView } from "@/lib/together/views";
import { Asking } from "./Asking";
import { Lobby } from "./Lobby";
import { Podium } from "./Podium";
import { Reveal } from "./Reveal";
import { RoundCard } from "./RoundCard";
import { Scoreboard } from "./Scoreboard";
import { CUES, ROLL, useCue } from "./sounds";

interface Props {
  view: ScreenView;
  seenAt: number | undefined;
  isHeld: boolean;
  chosen: ChosenWay;
  origins: string[];
}

/** One stage and its sound. Key it by the game's step. */
export function Stage({ view, seenAt, isHeld, chosen, origins }: Props): ReactElement {
  const { stage, options } = view;
  // A page that is opened in the middle of a stage does not announce it.
  const [isFresh] = useState(view.msInStage < TOGETHER.breathMs);
  useCue(isFresh ? (isHeld ? ROLL : CUES[stage.name]) : undefined);
  switch (stage.name) {
    case "lobby":
      return <Lobby view={view} chosen={chosen} origins={origins} />;
    case "round":
      return <RoundCard round={stage.round} jokers={stage.jokers} options={options} />;
    case "scores":
      return <Scoreboard stage={stage} />;
    case "podium":
      return <Podium stage={stage} isHeld={isHeld} />;
    default:
      if (stage.name === "reveal" && !isHeld) return <Reveal stage={stage} />;
      return <Asking view={view} face={stage} seenAt={seenAt} />;
  }
}
