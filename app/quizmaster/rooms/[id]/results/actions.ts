"use server";

import { z } from "zod";
import { ok, refuse } from "@/lib/common/result";
import type { Refusal, Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";
import { AMENDMENTS } from "@/lib/school/results/amendment";
import type { Amending } from "@/lib/school/results/amendment";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { amendQuestion } from "@/lib/server/school/results/amendments";
import { makeRevisionQuiz } from "@/lib/server/school/results/revision";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import type { OwnedRoom } from "@/lib/server/school/room/stored-rooms";

const amendingSchema = z.object({
  questionId: idSchema,
  part: z.int().min(0).max(LIMITS.parts).optional(),
  typed: lineSchema(LIMITS.answer).refine(Boolean),
  amendment: z.enum(AMENDMENTS),
});

async function ownRoom(roomId: string): Promise<Result<OwnedRoom>> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  if (!idSchema.safeParse(roomId).success) return refuse("malformed");
  const room = findOwnRoom(database(), author.id, roomId, playTime(database()));
  return room ? ok(room) : refuse("notFound");
}

export async function amendQuiz(roomId: string, amending: Amending): Promise<Refusal | undefined> {
  const room = await ownRoom(roomId);
  if (!room.ok) return room.refusal;
  const parsed = amendingSchema.safeParse(amending);
  if (!parsed.success) return { code: "malformed" };
  return amendQuestion(database(), room.value, parsed.data, Date.now());
}

export async function makeRevision(roomId: string): Promise<Result<string>> {
  const locale = await currentLocale();
  const room = await ownRoom(roomId);
  return room.ok ? makeRevisionQuiz(database(), room.value, locale, playTime(database())) : room;
}
