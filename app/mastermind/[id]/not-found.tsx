import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";

export default function RoundGone(): ReactElement {
  return <GameGone startAt="/mastermind" />;
}
