import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { League } from "@/components/family/history/League";
import { recentSince } from "@/lib/family/history/league";
import { database } from "@/lib/server/database";
import { leagueSince, personalBests, playersOn } from "@/lib/server/family/history/league";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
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
