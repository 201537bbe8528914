"use server";

import { refresh } from "next/cache";
import { database } from "@/lib/server/database";
import { dismissNight } from "@/lib/server/family/night/unfinished";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { dismissPlay } from "@/lib/server/play/abandoned";
import { playTime } from "@/lib/server/play/heartbeat";

export async function dismissGame(playId: string): Promise<void> {
  const [db, deviceId] = [database(), await currentDevice()];
  if (deviceId) {
    dismissPlay(db, String(playId), deviceId);
    dismissNight(db, String(playId), deviceId, playTime(db));
  }
  refresh();
}
