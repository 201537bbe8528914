"use server";

import type { Result } from "@/lib/common/result";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { startShow } from "@/lib/server/show/shows";
import type { StartRefusal } from "@/lib/server/show/shows";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import type { ShowPlan } from "@/lib/show/setup/plan";
import { showPlanSchema } from "@/lib/show/schema";

export async function start(
  plan: ShowPlan,
  againId?: string,
): Promise<Result<string, StartRefusal>> {
  const flood = await refuseFlood("games");
  if (flood) return { ok: false, refusal: flood };
  const starter = {
    authorId: (await currentAuthor())?.id,
    deviceId: await markDevice(),
    againId: againId && String(againId),
  };
  return startShow(database(), showPlanSchema.parse(plan), starter, Date.now());
}
