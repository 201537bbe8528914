import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";

export default function SimonGone(): ReactElement {
  return <GameGone startAt="/simon" />;
}
