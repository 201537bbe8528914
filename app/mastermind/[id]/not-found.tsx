import type { ReactElement } from "react";
import { GameGone } from "@/components/game/GameGone";

export default function RoundGone(): ReactElement {
  return <GameGone startAt="/mastermind" />;
}
