"use server";

import { redirect } from "next/navigation";
import type { Result } from "@/lib/common/result";
import type { NightOrder, NightRefusal } from "@/lib/family/night/order";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { startNight } from "@/lib/server/family/night/starting";
import { takeControls } from "@/lib/server/family/night/unfinished";
import { currentDevice, markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { currentTranslator } from "@/lib/server/locale";
import { togetherPlanSchema } from "@/lib/together/schema";

export async function start(order: NightOrder): Promise<Result<string, NightRefusal>> {
  const flood = await refuseFlood("games");
  if (flood) return { ok: false, refusal: flood };
  const plan = togetherPlanSchema.parse({ ...order, kind: "together" });
  const name = (await currentTranslator())("night.title");
  const starter = { authorId: (await currentAuthor())?.id, deviceId: await markDevice() };
  return startNight(database(), { ...plan, name }, starter, Date.now());
}

export async function takeNightControls(roomId: string): Promise<void> {
  const deviceId = await currentDevice();
  const isTaken = deviceId && takeControls(database(), String(roomId), deviceId);
  redirect(isTaken ? `/together/${roomId}` : "/");
}
