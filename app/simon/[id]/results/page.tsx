import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { HistoryWords } from "@/app/history/words";
import { SimonResult } from "@/components/family/history/SoloResult";
import { database } from "@/lib/server/database";
import { pastGame } from "@/lib/server/family/history/history";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { simonPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { dealCalls } from "@/lib/simon/calls";

export default async function ResultsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const deviceId = await currentDevice();
  const db = database();
  const game = pastGame(db, deviceId, id);
  if (game?.summary.game !== "simon") notFound();
  const { setup, length } = simonPlays.state(db, id, playTime(db));
  const repeated = setup.mode === "repeat" ? dealCalls(setup.seed, length) : [];
  return (
    <HistoryWords>
      <SimonResult game={game} sequence={repeated.map(({ colour }) => colour)} />
    </HistoryWords>
  );
}
