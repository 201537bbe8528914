"use server";

import { redirect, RedirectType } from "next/navigation";
import { idSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { startSimon } from "@/lib/server/games/simon";
import { markDevice } from "@/lib/server/http/device-cookie";
import { settingsSchema } from "@/lib/simon/schema";
import type { Settings } from "@/lib/simon/settings";

/** Replaces the page, so that Back leaves Simon instead of walking through old games. */
export async function start(wanted: Settings, playerId?: string): Promise<void> {
  const settings = {
    ...settingsSchema.parse(wanted),
    playerId: idSchema.optional().parse(playerId),
  };
  const playId = startSimon(database(), settings, await markDevice(), Date.now());
  redirect(`/simon/${playId}`, RedirectType.replace);
}
