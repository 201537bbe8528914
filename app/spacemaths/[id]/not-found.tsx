import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";

export default function MissionGone(): ReactElement {
  return <GameGone startAt="/spacemaths" />;
}
