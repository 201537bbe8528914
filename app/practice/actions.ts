"use server";

import type { Result } from "@/lib/game/result";
import type { PracticeOrder, PracticeRefusal } from "@/lib/practice/order";
import { practiceOrderSchema } from "@/lib/practice/schema";
import { database } from "@/lib/server/database";
import { markDevice } from "@/lib/server/device-cookie";
import { startPractice } from "@/lib/server/practice";
import { currentAuthor } from "@/lib/server/sign-in";

export async function start(order: PracticeOrder): Promise<Result<string, PracticeRefusal>> {
  const starter = { authorId: (await currentAuthor())?.id, deviceId: await markDevice() };
  return startPractice(database(), practiceOrderSchema.parse(order), starter, Date.now());
}
