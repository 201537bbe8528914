import { z } from "zod";
import { HELPS } from "@/lib/family/household/member";
import { LOCALES } from "@/lib/i18n/locales";
import {
  roundEventSchema,
  roundMoveSchema,
  roundSetupSchema,
  stepSchema,
} from "@/lib/play/round/schema";
import { MARKINGS } from "@/lib/quiz/quiz";
import { idSchema, quizSnapshotSchema } from "@/lib/quiz/schema";
import { tidyLine } from "@/lib/quiz/text";
import { SHOW } from "./setup/plan";
import type { ShowPlan } from "./setup/plan";
import type { ShowEvent, ShowMove, ShowSetup } from "./show";

const line = z.string().transform(tidyLine);
const place = {
  quizId: idSchema,
  generalQuizId: idSchema.optional(),
  helps: z.array(z.enum(HELPS)).max(HELPS.length).optional(),
};
const choices = {
  generalQuizId: idSchema,
  seconds: z.number(),
  marking: z.enum(MARKINGS).optional(),
  withMaster: z.boolean().optional(),
};

/** Checks the shape only. `problemsWithPlan` checks the limits. */
export const showPlanSchema: z.ZodType<ShowPlan> = z.object({
  ...choices,
  contenders: z
    .array(
      z.object({
        name: line,
        occupation: line,
        isGuest: z.boolean().optional(),
        age: z.number().nullish(),
        language: z.enum(LOCALES).nullish(),
        ...place,
      }),
    )
    .min(1)
    .max(SHOW.mostContenders),
});

export const showSetupSchema: z.ZodType<ShowSetup> = z.object({
  plan: z.object({
    ...choices,
    contenders: z.array(z.object({ playerId: idSchema, ...place })),
  }),
  quizzes: z.array(quizSnapshotSchema),
  rounds: z.array(roundSetupSchema),
});

export const showEventSchema: z.ZodType<ShowEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("round"), round: stepSchema, event: roundEventSchema }),
  z.object({ type: z.literal("movedOn") }),
]);

export const showMoveSchema: z.ZodType<ShowMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("round"), round: stepSchema, move: roundMoveSchema }),
  z.object({ type: z.literal("moveOn"), step: stepSchema }),
]);
