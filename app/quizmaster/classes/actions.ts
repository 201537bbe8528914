"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import type { Answer } from "@/components/school/classes/actions";
import { refuse } from "@/lib/common/result";
import type { ClassChange, NewClass } from "@/lib/school/classes/class";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { changeClassUnhurried } from "@/lib/server/school/classes/class-changes";
import { createClass } from "@/lib/server/school/classes/classes";
import { database } from "@/lib/server/database";

const [name, playerId] = [z.string(), z.string()];
const names = z.array(name);
const newClassSchema: z.ZodType<NewClass> = z.object({ name, names });
const changeSchema: z.ZodType<ClassChange> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name }),
  z.object({ type: z.literal("add"), names }),
  z.object({ type: z.literal("renamePupil"), playerId, name }),
  z.object({ type: z.literal("allow"), playerId, extraTime: z.boolean(), forgiving: z.boolean() }),
  z.object({ type: z.literal(["newCode", "listGuest"]), playerId }),
  z.object({ type: z.literal("mergeGuest"), playerId, intoId: playerId }),
]);

export async function createOwnClass(asked: NewClass): Answer<string> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const parsed = newClassSchema.safeParse(asked);
  if (!parsed.success) return refuse("malformed");
  return createClass(database(), author.id, parsed.data, Date.now());
}

export async function changeOwnClass(classId: string, change: ClassChange): Answer<null> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const parsed = changeSchema.safeParse(change);
  if (!parsed.success || typeof classId !== "string") return refuse("malformed");
  const outcome = await changeClassUnhurried(database(), author.id, classId, parsed.data);
  if (outcome.ok) refresh();
  return outcome;
}
