"use server";

import { redirect, RedirectType } from "next/navigation";
import type { Started } from "@/components/sync/useCall";
import { idSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { startSimon } from "@/lib/server/simon/simon";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { settingsSchema } from "@/lib/simon/schema";
import type { Settings } from "@/lib/simon/settings";

/** Replaces the page, so that Back leaves Simon instead of walking through old games. */
export async function start(wanted: Settings, playerId?: string): Started {
  const flood = await refuseFlood("games");
  if (flood) return flood;
  const deviceId = await markDevice();
  const settings = {
    ...settingsSchema.parse(wanted),
    playerId: idSchema.optional().parse(playerId),
  };
  const playId = startSimon(database(), settings, deviceId, Date.now());
  redirect(`/simon/${playId}`, RedirectType.replace);
}
