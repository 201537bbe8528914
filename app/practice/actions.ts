"use server";

import type { Result } from "@/lib/common/result";
import type { PracticeOrder, PracticeRefusal } from "@/lib/family/practice/order";
import { practiceOrderSchema } from "@/lib/family/practice/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { startPractice } from "@/lib/server/family/practice/practice";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";

export async function start(order: PracticeOrder): Promise<Result<string, PracticeRefusal>> {
  const flood = await refuseFlood("games");
  if (flood) return { ok: false, refusal: flood };
  const starter = { authorId: (await currentAuthor())?.id, deviceId: await markDevice() };
  return startPractice(database(), practiceOrderSchema.parse(order), starter, Date.now());
}
