import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";

export default function ShowGone(): ReactElement {
  return <GameGone startAt="/show" />;
}
