"use server";

import { z } from "zod";
import type { EraseAction } from "@/components/classes/EraseNames";
import { refuse } from "@/lib/game/result";
import type { Erasure } from "@/lib/room/erasure";
import { currentAuthor } from "@/lib/server/accounts/sign-in";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/plays/heartbeat";
import { erase } from "@/lib/server/rooms/erasure";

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
