import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { League } from "@/components/history/League";
import { recentSince } from "@/lib/history/league";
import { database } from "@/lib/server/database";
import { leagueSince, personalBests, playersOn } from "@/lib/server/history/league";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/plays/heartbeat";
import { HistoryWords } from "../words";

export const generateMetadata = titled("history.league.title");

export default async function LeaguePage(props: {
  searchParams: Promise<{ period?: string | string[] }>;
}): Promise<ReactElement> {
  const isRecent = (await props.searchParams).period === "recent";
  const deviceId = await currentDevice();
  const db = database();
  const now = playTime(db);
  const players = playersOn(db, deviceId, now);
  return (
    <HistoryWords>
      <League
        rows={leagueSince(db, players, isRecent ? recentSince(now) : 0)}
        isRecent={isRecent}
        bests={personalBests(db, deviceId, players)}
        now={now}
      />
    </HistoryWords>
  );
}
