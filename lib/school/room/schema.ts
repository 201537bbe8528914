import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { MARKINGS } from "@/lib/quiz/quiz";
import { idSchema, lineSchema, quizSnapshotSchema } from "@/lib/quiz/schema";
import {
  dealtQuestionsSchema,
  roundEventSchema,
  roundMoveSchema,
  roundSetupSchema,
  stepSchema,
} from "@/lib/play/round/schema";
import { missionMoveSchema, planSchema, sumSchema } from "@/lib/spacemaths/schema";
import type {
  AttemptEvent,
  AttemptMove,
  AttemptSetup,
  PupilAttemptMove,
} from "@/lib/school/pupil/attempt";
import { isTimeZone } from "@/lib/school/classes/day-range";
import type { Paper } from "@/lib/school/pupil/paper";
import type { RoomEvent, RoomMove, RoomSetup } from "./room";
import { ANSWERINGS, REVEALS, ROOM, SCOREBOARDS } from "./settings";
import type { RoomPlan } from "./settings";
import type { PupilMove, TeacherMove } from "./views";

const of = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> =>
  z.object({ type: z.literal(type), ...shape });

const moment = z.int().min(0).max(8e12);
const addedMs = z
  .int()
  .min(1000)
  .max(ROOM.mostSeconds * 1000);
const allowances = { extraTime: z.boolean(), forgiving: z.boolean() };

const settings = {
  seconds: z.number().nullable(),
  marking: z.enum(MARKINGS),
  answering: z.enum(ANSWERINGS),
  reveal: z.enum(REVEALS),
  scoreboard: z.enum(SCOREBOARDS),
  homework: z
    .object({
      opensAt: moment,
      closesAt: moment,
      timeZone: z.string().max(100),
      attempts: z.int().min(1).max(ROOM.mostAttempts),
    })
    .optional(),
};

export const roomPlanSchema: z.ZodType<RoomPlan> = z
  .object({
    ...settings,
    name: lineSchema(LIMITS.quizName),
    classId: idSchema.optional(),
    task: z.discriminatedUnion("kind", [
      z.object({
        kind: z.literal("quiz"),
        quizIds: z.array(idSchema).min(1).max(ROOM.mostQuizzes),
        count: z.int().min(1).max(ROOM.mostQuestions),
      }),
      z.object({ kind: z.literal("mission"), plan: planSchema }),
    ]),
  })
  .refine(({ homework }) => !homework || isTimeZone(homework.timeZone), "no such time zone");

export const roomSetupSchema: z.ZodType<RoomSetup> = z.object({
  settings: z.object(settings),
  task: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("quiz"),
      quizIds: z.array(idSchema),
      questions: dealtQuestionsSchema,
    }),
    z.object({ kind: z.literal("mission"), plan: planSchema, sums: z.array(sumSchema) }),
  ]),
  quizzes: z.array(quizSnapshotSchema),
});

const changes = [
  of("pause", { isPaused: z.boolean() }),
  of("lock", { isLocked: z.boolean() }),
  of("addTime", { ms: addedMs }),
  of("moveClosing", { closesAt: moment }),
  of("rule", {
    questionId: idSchema,
    typed: z.string().max(16 * LIMITS.answer),
    counts: z.boolean().nullable(),
  }),
  of("drop", { questionId: idSchema, isDropped: z.boolean() }),
  of("countLate", { attemptId: idSchema, isCounted: z.boolean() }),
] as const;

export const roomMoveSchema: z.ZodType<RoomMove> = z.discriminatedUnion("type", [
  ...changes,
  of("start", {}),
  of("end", {}),
]);

export const roomEventSchema: z.ZodType<RoomEvent> = z.discriminatedUnion("type", [
  ...changes,
  of("started", { opensAt: z.number() }),
  of("ended", { at: z.number() }),
]);

export const teacherMoveSchema: z.ZodType<TeacherMove> = z.union([
  roomMoveSchema,
  of("rename", { playerId: idSchema, name: z.string().max(2000) }),
  of("remove", { playerId: idSchema, isRemoved: z.boolean() }),
  of("allow", { playerId: idSchema, ...allowances }),
  of("giveBack", { playerId: idSchema }),
  of("bringWorkBack", { playerId: idSchema }),
  of("letIn", { requestId: idSchema, isAfresh: z.boolean() }),
  of("letAllIn", { requestIds: z.array(idSchema).max(ROOM.mostPupils) }),
  of("turnAway", { requestId: idSchema }),
]);

export const attemptSetupSchema: z.ZodType<AttemptSetup> = z.object({
  round: roundSetupSchema,
  quizzes: z.array(quizSnapshotSchema),
});

export const attemptEventSchema: z.ZodType<AttemptEvent> = z.union([
  roundEventSchema,
  of("extraTimeSet", { hasExtraTime: z.boolean() }),
  of("offlineSet", { offlineMs: z.number() }),
  of("fellSilent", { usedMs: z.number() }),
]);

export const attemptMoveSchema: z.ZodType<AttemptMove> = z.union([
  roundMoveSchema,
  of("handIn", {}),
  of("close", {}),
  of("addTime", { ms: addedMs }),
  of("allow", allowances),
  of("noteOffline", { ms: z.number() }),
  of("noteSilence", { usedMs: z.number() }),
  of("giveBack", {}),
]);

const pupilAttemptMoveSchema: z.ZodType<PupilAttemptMove> = z.discriminatedUnion("type", [
  of("answer", { question: stepSchema, typed: z.string() }),
  of("choose", { question: stepSchema, choice: stepSchema }),
  of("pass", { question: stepSchema }),
  of("resume", {}),
  of("handIn", {}),
]);

export const pupilMoveSchema: z.ZodType<PupilMove> = z.discriminatedUnion("type", [
  of("begin", { number: stepSchema }),
  of("quiz", { attemptId: idSchema, move: pupilAttemptMoveSchema }),
  of("mission", { attemptId: idSchema, move: missionMoveSchema }),
]);

export const paperSchema: z.ZodType<Paper> = z.array(
  z.discriminatedUnion("kind", [
    z.object({ questionId: z.string(), kind: z.literal("passed") }),
    z.object({
      questionId: z.string(),
      kind: z.enum(["answered", "late"]),
      typed: z.string(),
      isRight: z.boolean(),
      close: z.boolean(),
    }),
  ]),
);
