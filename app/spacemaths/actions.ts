"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import type { Started } from "@/components/sync/useCall";
import { AGES } from "@/lib/family/household/details";
import { LIMITS } from "@/lib/quiz/limits";
import { lineSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { playTime } from "@/lib/server/play/heartbeat";
import { OLDEST_PILOT } from "@/lib/spacemaths/pilot";
import type { Plan } from "@/lib/spacemaths/plan";
import { planSchema } from "@/lib/spacemaths/schema";

/** The oldest choice also means any older age, so it is not saved as the player's age. */
const ageSchema = z.int().min(AGES.least).lt(OLDEST_PILOT).optional().catch(undefined);

export async function launch(plan: Plan, name: string, age?: number): Started {
  const flood = await refuseFlood("games");
  if (flood) return flood;
  const child = {
    deviceId: await markDevice(),
    name: lineSchema(LIMITS.playerName).parse(name),
    age: ageSchema.parse(age),
  };
  const db = database();
  redirect(`/spacemaths/${startMission(db, planSchema.parse(plan), child, playTime(db))}`);
}
