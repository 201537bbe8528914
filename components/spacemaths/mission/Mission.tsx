"use client";

import type { ReactElement } from "react";
import { usePlay } from "@/components/play/usePlay";
import type { Seen } from "@/lib/play/game";
import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import { Landing } from "./Landing";
import type { Flight } from "./Landing";
import { MissionBoard } from "./MissionBoard";
import { useRememberedPilot } from "@/components/spacemaths/pilot";

export function Mission({
  first,
  flight,
}: {
  first: Seen<MissionView>;
  flight: Flight;
}): ReactElement {
  const play = usePlay<MissionMove, MissionView>(flight.playId, first);
  useRememberedPilot(flight.playerId, flight.name);
  const { phase } = play.view;
  if (phase.name === "finished") return <Landing result={phase.result} flight={flight} />;
  return <MissionBoard play={play} name={flight.name} back="/spacemaths" />;
}
