import type { ReactElement } from "react";
import { GameGone } from "@/components/game/GameGone";

export default function MissionGone(): ReactElement {
  return <GameGone startAt="/spacemaths" />;
}
