import type { ReactElement } from "react";
import { Home } from "@/components/home/Home";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { unfinishedPlays } from "@/lib/server/devices";
import { currentTranslator } from "@/lib/server/locale";
import { seatsOf } from "@/lib/server/players";

export default async function HomePage(): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const db = database();
  const unfinished = (deviceId ? unfinishedPlays(db, deviceId) : []).map((play) => ({
    ...play,
    names: Object.values(seatsOf(db, play.id)).map(({ name }) => name),
  }));
  return <Home t={await currentTranslator()} unfinished={unfinished} />;
}
