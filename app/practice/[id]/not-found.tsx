import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";

export default function PracticeGone(): ReactElement {
  return <GameGone startAt="/practice" />;
}
