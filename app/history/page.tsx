import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Games } from "@/components/family/history/Games";
import { database } from "@/lib/server/database";
import { historyOf } from "@/lib/server/family/history/history";
import { playersOn } from "@/lib/server/family/history/league";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
import { HistoryWords } from "./words";

export const generateMetadata = titled("history.title");

export default async function HistoryPage(props: {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactElement> {
  const query = await props.searchParams;
  const deviceId = await currentDevice();
  const db = database();
  const players = playersOn(db, deviceId, playTime(db));
  const chosen = players.find(({ playerId }) => playerId === query.player);
  const before = typeof query.before === "string" ? query.before : undefined;
  const page = historyOf(db, deviceId, { playerId: chosen?.playerId, before });
  return (
    <HistoryWords>
      <Games {...page} players={players} chosen={chosen} isFirstPage={!before} />
    </HistoryWords>
  );
}
