import { z } from "zod";
import {
  dealtQuestionsSchema,
  roundEventSchema,
  roundSetupSchema,
  stepSchema,
} from "@/lib/play/round/schema";
import { idSchema, quizSnapshotSchema } from "@/lib/quiz/schema";
import { ROOM } from "@/lib/school/room/settings";
import { missionMoveSchema, planSchema, sumSchema } from "@/lib/spacemaths/schema";
import { togetherPlanSchema, togetherTaskSchema } from "@/lib/together/schema";
import type { AttemptEvent, AttemptSetup, PupilAttemptMove } from "./quiz/attempt";
import type { Task, TaskPlan } from "./task";
import { sittingMoveSchema } from "./test/schema";
import { timekeepingEventSchema } from "./timekeeping-schema";

const drawing = {
  quizIds: z.array(idSchema).min(1).max(ROOM.mostQuizzes),
  count: z.int().min(1).max(ROOM.mostQuestions),
};
const drawn = { quizIds: z.array(idSchema), questions: dealtQuestionsSchema };
const testing = { isShuffled: z.boolean(), isOnPaper: z.boolean().optional() };
const numbering = z.array(z.object({ question: stepSchema, label: z.string() }));
const versions = z.array(z.object({ letter: z.string().optional(), numbering }));
const printed = z.object({ code: z.string(), versions }).optional();

export const taskPlanSchema: z.ZodType<TaskPlan> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("quiz"), ...drawing }),
  z.object({ kind: z.literal("test"), ...drawing, ...testing }),
  z.object({ kind: z.literal("mission"), plan: planSchema }),
  togetherPlanSchema,
]);

export const taskSchema: z.ZodType<Task> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("quiz"), ...drawn }),
  z.object({ kind: z.literal("test"), ...drawn, ...testing, printed }),
  z.object({ kind: z.literal("mission"), plan: planSchema, sums: z.array(sumSchema) }),
  togetherTaskSchema,
]);

export const attemptSetupSchema: z.ZodType<AttemptSetup> = z.object({
  round: roundSetupSchema,
  quizzes: z.array(quizSnapshotSchema),
});

export const attemptEventSchema: z.ZodType<AttemptEvent> = z.union([
  roundEventSchema,
  timekeepingEventSchema,
]);

export const attemptMoveSchema: z.ZodType<PupilAttemptMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), question: stepSchema, typed: z.string() }),
  z.object({ type: z.literal("choose"), question: stepSchema, choice: stepSchema }),
  z.object({ type: z.literal("pass"), question: stepSchema }),
  z.object({ type: z.enum(["resume", "handIn"]) }),
]);

/** A pupil's move in an attempt. Its type is the kind of the activity. */
export const activityMoveSchemas = [
  z.object({ type: z.literal("quiz"), attemptId: idSchema, move: attemptMoveSchema }),
  z.object({ type: z.literal("test"), attemptId: idSchema, move: sittingMoveSchema }),
  z.object({ type: z.literal("mission"), attemptId: idSchema, move: missionMoveSchema }),
] as const;
