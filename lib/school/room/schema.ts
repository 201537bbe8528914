import { z } from "zod";
import { firstRoomRulingSchema } from "@/lib/play/marks/first-release";
import { adjustmentFields, rulingFields, rulingSchema } from "@/lib/play/marks/schema";
import { stepSchema } from "@/lib/play/round/schema";
import { LIMITS } from "@/lib/quiz/limits";
import { MARKINGS } from "@/lib/quiz/quiz";
import { idSchema, lineSchema, quizSnapshotSchema } from "@/lib/quiz/schema";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { activityMoveSchemas, taskPlanSchema, taskSchema } from "@/lib/school/activity/schema";
import { isTimeZone } from "@/lib/school/classes/day-range";
import { togetherEventSchema } from "@/lib/together/schema";
import type { RoomEvent, RoomMove } from "./room";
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
    task: taskPlanSchema,
  })
  .refine(({ homework }) => !homework || isTimeZone(homework.timeZone), "no such time zone");

export const roomSetupSchema: z.ZodType<RoomSetup> = z.object({
  settings: z.object(settings),
  task: taskSchema,
  quizzes: z.array(quizSnapshotSchema),
});

const changes = [
  of("pause", { isPaused: z.boolean() }),
  of("lock", { isLocked: z.boolean() }),
  of("release", { isReleased: z.boolean() }),
  of("addTime", { ms: addedMs }),
  of("moveClosing", { closesAt: moment }),
] as const;

export const roomMoveSchema: z.ZodType<RoomMove> = z.discriminatedUnion("type", [
  ...changes,
  of("rule", rulingFields),
  of("adjustAll", {
    adjustments: z
      .array(z.object(adjustmentFields).refine(({ covers }) => covers.wording !== undefined))
      // A comment for one pupil is stored with each attempt in which they gave the answer.
      .max(ROOM.mostAdjustments * ROOM.mostAttempts),
  }),
  of("start", {}),
  of("end", {}),
]);

export const roomEventSchema: z.ZodType<RoomEvent> = z.union([
  z.discriminatedUnion("type", [
    ...changes,
    of("led", { event: togetherEventSchema }),
    of("ruled", { ruling: rulingSchema }),
    of("started", { opensAt: z.number() }),
    of("ended", { at: z.number() }),
  ]),
  firstRoomRulingSchema.transform((ruling) => ({ type: "ruled" as const, ruling })),
]);

export const teacherMoveSchema: z.ZodType<TeacherMove> = z.union([
  roomMoveSchema,
  of("adjust", adjustmentFields),
  of("rename", { playerId: idSchema, name: z.string().max(2000) }),
  of("remove", { playerId: idSchema, isRemoved: z.boolean() }),
  of("allow", { playerId: idSchema, ...allowances }),
  of("giveBack", { playerId: idSchema }),
  of("reopen", { playerId: idSchema }),
  of("countLate", {
    late: z.array(rulingFields.covers).max(ROOM.mostQuestions),
    isCounted: z.boolean(),
  }),
  of("notePresent", { playerIds: z.array(idSchema).max(ROOM.mostPupils), wereThere: z.boolean() }),
  of("bringWorkBack", { playerId: idSchema }),
  of("letIn", { requestId: idSchema, isAfresh: z.boolean() }),
  of("letAllIn", { requestIds: z.array(idSchema).max(ROOM.mostPupils) }),
  of("turnAway", { requestId: idSchema }),
]);

export const pupilMoveSchema: z.ZodType<PupilMove> = z.discriminatedUnion("type", [
  of("begin", { number: stepSchema }),
  ...activityMoveSchemas,
]);
