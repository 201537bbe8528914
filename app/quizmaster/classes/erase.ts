"use server";

import { z } from "zod";
import type { EraseAction } from "@/components/school/classes/EraseNames";
import { refuse } from "@/lib/common/result";
import type { Erasure } from "@/lib/school/classes/erasure";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { erase } from "@/lib/server/school/classes/erasure";

const erasureSchema: z.ZodType<Erasure> = z.discriminatedUnion("of", [
  z.object({ of: z.literal("pupil"), playerId: z.string() }),
  z.object({ of: z.literal("room"), roomId: z.string() }),
  z.object({ of: z.literal(["classNames", "class"]), classId: z.string() }),
  z.object({ of: z.literal("leftovers") }),
]);

/** Refreshes nothing, since that could take away the dialog before its outcome has been read. */
export async function eraseNames(erasure: Erasure): ReturnType<EraseAction> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const parsed = erasureSchema.safeParse(erasure);
  if (!parsed.success) return refuse("malformed");
  const db = database();
  return erase(db, author.id, parsed.data, playTime(db));
}
