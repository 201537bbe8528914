"use server";

import type { Result } from "@/lib/game/result";
import { database } from "@/lib/server/database";
import { markDevice } from "@/lib/server/device-cookie";
import { startShow } from "@/lib/server/shows";
import type { StartRefusal } from "@/lib/server/shows";
import { currentAuthor } from "@/lib/server/sign-in";
import type { ShowPlan } from "@/lib/show/plan";
import { showPlanSchema } from "@/lib/show/schema";

export async function start(plan: ShowPlan): Promise<Result<string, StartRefusal>> {
  const starter = { authorId: (await currentAuthor())?.id, deviceId: await markDevice() };
  return startShow(database(), showPlanSchema.parse(plan), starter, Date.now());
}
