"use server";

import { refresh } from "next/cache";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { dismissPlay } from "@/lib/server/play/abandoned";

export async function dismissGame(playId: string): Promise<void> {
  const deviceId = await currentDevice();
  if (deviceId) dismissPlay(database(), String(playId), deviceId);
  refresh();
}
