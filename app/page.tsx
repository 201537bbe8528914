import type { ReactElement } from "react";
import { Home } from "@/components/home/Home";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { unfinishedPlays } from "@/lib/server/devices";
import { playTime } from "@/lib/server/heartbeat";
import { unfinishedSeats } from "@/lib/server/held-seats";
import { currentTranslator } from "@/lib/server/locale";
import { membersOn } from "@/lib/server/members";

export default async function HomePage(): Promise<ReactElement> {
  const [db, deviceId] = [database(), await currentDevice()];
  const unfinished = unfinishedPlays(db, deviceId);
  const seats = unfinishedSeats(db, deviceId, playTime(db));
  const members = membersOn(db, deviceId, playTime(db));
  return (
    <Home t={await currentTranslator()} unfinished={unfinished} seats={seats} members={members} />
  );
}
