import { z } from "zod";
import { responseFields, rulingSchema } from "@/lib/play/marks/schema";
import { PAUSE_CAUSES } from "@/lib/play/round/round";
import { dealtQuestionsSchema, stepSchema, textsSchema } from "@/lib/play/round/schema";
import { MARKINGS } from "@/lib/quiz/quiz";
import { quizSnapshotSchema } from "@/lib/quiz/schema";
import { timekeepingEventSchema } from "@/lib/school/activity/timekeeping-schema";
import type { PupilSittingMove } from "./rules";
import type { SittingEvent, SittingSetup } from "./sitting";

const [at, marking] = [z.number(), z.enum(MARKINGS)];
const change = { question: stepSchema, stamp: z.int().min(1) };
const flag = { question: stepSchema, isFlagged: z.boolean() };
const response = z.object(responseFields);

export const sittingSetupSchema: z.ZodType<SittingSetup> = z.object({
  questions: dealtQuestionsSchema,
  seconds: z.number().nullable(),
  marking,
  quizzes: z.array(quizSnapshotSchema),
});

export const sittingEventSchema: z.ZodType<SittingEvent> = z.union([
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("saved"), ...change, response: response.optional() }),
    z.object({ type: z.literal("savedLate"), ...change, response }),
    z.object({ type: z.literal("flagged"), ...flag }),
    z.object({ type: z.enum(["started", "resumed"]), at }),
    z.object({ type: z.literal("paused"), at, cause: z.enum(PAUSE_CAUSES) }),
    z.object({ type: z.literal("timeAdded"), ms: z.number() }),
    z.object({ type: z.literal("ended"), reason: z.enum(["time", "handedIn", "closed"]), at }),
    z.object({ type: z.enum(["sealed", "reopened"]) }),
    z.object({ type: z.literal("satOnPaper"), version: z.string().optional() }),
    z.object({ type: z.literal("takenUp") }),
    z.object({ type: z.literal("dropSet"), questionId: z.string(), isDropped: z.boolean() }),
    z.object({
      type: z.literal("rulingsMade"),
      rulings: z.array(rulingSchema),
      marking: marking.optional(),
    }),
  ]),
  timekeepingEventSchema,
]);

export const sittingMoveSchema: z.ZodType<PupilSittingMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("save"), ...change, given: textsSchema }),
  z.object({ type: z.literal("flag"), ...flag }),
  z.object({ type: z.enum(["resume", "handIn"]) }),
]);
