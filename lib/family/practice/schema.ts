import { z } from "zod";
import { HELPS } from "@/lib/family/household/member";
import {
  dealtQuestionsSchema,
  roundEventSchema,
  roundMoveSchema,
  stepSchema,
} from "@/lib/play/round/schema";
import { MARKINGS } from "@/lib/quiz/quiz";
import { idSchema, quizSnapshotSchema } from "@/lib/quiz/schema";
import { tidyLine } from "@/lib/quiz/text";
import type { PracticeOrder } from "./order";
import type { PracticeEvent, PracticeMove, PracticeSetup } from "./practice";

const wanted = { quizId: idSchema.nullable(), helps: z.array(z.enum(HELPS)).max(HELPS.length) };

export const practiceOrderSchema: z.ZodType<PracticeOrder> = z.object({
  ...wanted,
  who: z.union([
    z.object({ playerId: idSchema }),
    z.object({ name: z.string().transform(tidyLine) }),
  ]),
});

export const practiceSetupSchema: z.ZodType<PracticeSetup> = z.object({
  ...wanted,
  playerId: idSchema.nullable(),
  quizzes: z.array(quizSnapshotSchema),
  markings: z.array(z.enum(MARKINGS)),
  questions: dealtQuestionsSchema,
});

export const practiceEventSchema: z.ZodType<PracticeEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("round"), event: roundEventSchema }),
  z.object({ type: z.literal("wentOn") }),
  z.object({ type: z.literal("stopped") }),
]);

export const practiceMoveSchema: z.ZodType<PracticeMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("round"), move: roundMoveSchema }),
  z.object({ type: z.literal("goOn"), step: stepSchema }),
  z.object({ type: z.literal("finish") }),
]);
