import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Entrance } from "@/components/mastermind/entrance/Entrance";
import { database } from "@/lib/server/database";
import { entriesIn, challengeOf, latestRound } from "@/lib/server/mastermind/mastermind";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { mastermindPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { startStoredSetup } from "./actions";

export default async function MastermindPage(): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const db = database();
  const latest = deviceId && latestRound(db, deviceId);
  if (latest) {
    // An untouched round is not resumed, since its clock has run on, unless it is a challenge.
    const { end, rows } = mastermindPlays.state(db, latest, playTime(db));
    const isChallenge = entriesIn(db, challengeOf(db, latest)).some(({ name }) => name);
    if (!end && (rows.length > 0 || isChallenge)) redirect(`/mastermind/${latest}`);
  }
  return <Entrance returning={Boolean(latest)} start={startStoredSetup} />;
}
