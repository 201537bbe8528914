import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { HistoryWords } from "@/app/history/words";
import { BoardResult } from "@/components/family/history/SoloResult";
import { database } from "@/lib/server/database";
import { pastGame } from "@/lib/server/family/history/history";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { mastermindPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";

export default async function ResultsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const deviceId = await currentDevice();
  const db = database();
  const game = pastGame(db, deviceId, id);
  if (game?.summary.game !== "mastermind") notFound();
  const { view } = mastermindPlays.look(db, id, "player", playTime(db));
  return (
    <HistoryWords>
      <BoardResult game={game} board={view} />
    </HistoryWords>
  );
}
