"use server";

import { redirect } from "next/navigation";
import { LIMITS } from "@/lib/quiz/limits";
import { lineSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { markDevice } from "@/lib/server/device-cookie";
import { playTime } from "@/lib/server/heartbeat";
import { startMission } from "@/lib/server/spacemaths";
import type { Plan } from "@/lib/spacemaths/plan";
import { planSchema } from "@/lib/spacemaths/schema";

export async function launch(plan: Plan, name: string): Promise<void> {
  const child = { deviceId: await markDevice(), name: lineSchema(LIMITS.playerName).parse(name) };
  const db = database();
  redirect(`/spacemaths/${startMission(db, planSchema.parse(plan), child, playTime(db))}`);
}
