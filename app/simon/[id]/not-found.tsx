import type { ReactElement } from "react";
import { GameGone } from "@/components/game/GameGone";

export default function SimonGone(): ReactElement {
  return <GameGone startAt="/simon" />;
}
