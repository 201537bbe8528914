import type { ReactElement } from "react";
import { Home } from "@/components/home/Home";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { unfinishedPlays } from "@/lib/server/devices";
import { currentTranslator } from "@/lib/server/locale";

export default async function HomePage(): Promise<ReactElement> {
  const unfinished = unfinishedPlays(database(), await currentDevice());
  return <Home t={await currentTranslator()} unfinished={unfinished} />;
}
