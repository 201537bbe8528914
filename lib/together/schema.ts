import { z } from "zod";
import { marksSchema, responseFields, rulingFields } from "@/lib/play/marks/schema";
import { dealtQuestionsSchema, stepSchema, textsSchema } from "@/lib/play/round/schema";
import { idSchema, questionSchema } from "@/lib/quiz/schema";
import { ROOM } from "@/lib/school/room/settings";
import type { TogetherEvent } from "./game";
import { TOGETHER } from "./plan";
import type { SheetEvent } from "./sheet";
import type { HostMove, PhoneMove } from "./views";

const of = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> =>
  z.object({ type: z.literal(type), ...shape });

const [at, step, questionId, playerId] = [z.number(), stepSchema, idSchema, idSchema];
const playerIds = z.array(idSchema).max(ROOM.mostPupils + TOGETHER.mostTeams);
/** Far longer than is allowed, so that the rules can say what the limit is. */
const typed = z.string().max(20_000);
const wording = rulingFields.covers.shape.wording.unwrap();
const stamp = z.int().min(1);

const options = z.object({
  seconds: z.int().min(TOGETHER.fewestSeconds).max(TOGETHER.mostSeconds).nullable(),
  hasHost: z.boolean(),
  inTeams: z.boolean(),
  holdsReveals: z.boolean(),
  hasJokers: z.boolean(),
  countsSpeed: z.boolean(),
});

const dealt = dealtQuestionsSchema.element.extend({
  easyChoices: z.array(z.string()).optional(),
  isNearest: z.boolean().optional(),
});

export const togetherPlanSchema = z.object({
  kind: z.literal("together"),
  quizIds: z.array(idSchema).min(1).max(ROOM.mostQuizzes),
  count: z.int().min(1).max(ROOM.mostQuestions),
  options,
});

export const togetherTaskSchema = z.object({
  kind: z.literal("together"),
  quizIds: z.array(idSchema),
  questions: z.array(dealt),
  tieBreaks: z.array(dealt),
  perRound: z.int(),
  options,
});

export const togetherEventSchema: z.ZodType<TogetherEvent> = z.discriminatedUnion("type", [
  of("moved", { to: step, at, ms: z.number().optional() }),
  of("ranOut", {}),
  z.object({ type: z.enum(["paused", "resumed"]), at }),
  of("timeAdded", { ms: z.number() }),
  of("skipped", { questionId }),
  of("inserted", {
    to: step,
    dealt,
    question: questionSchema.optional(),
    tied: z.array(idSchema).optional(),
  }),
  of("nearestSet", { questionId, isNearest: z.boolean() }),
  of("cleared", { questionId, wordings: z.array(z.string()) }),
  of("wordingsSet", { questionId, wordings: z.array(z.string()), areShown: z.boolean() }),
  of("namesSet", { playerIds: z.array(idSchema), areShown: z.boolean() }),
  of("entered", { playerId, as: z.enum(["team", "paper"]), isByPlayer: z.boolean().optional() }),
  of("teamsSet", { teamOf: z.record(z.string(), z.string()), areDealt: z.boolean().optional() }),
  of("jokerSet", { playerId, round: step.nullable() }),
  of("helpSet", { playerId, isHelped: z.boolean() }),
]);

const response = z.object(responseFields);

export const sheetEventSchema: z.ZodType<SheetEvent> = z.discriminatedUnion("type", [
  of("saved", { questionId, stamp, ms: z.number(), response: response.optional() }),
  of("savedLate", { questionId, stamp, response }),
  of("closed", {}),
]);

export const phoneMoveSchema: z.ZodType<PhoneMove> = z.discriminatedUnion("type", [
  of("answer", { questionId, stamp, given: textsSchema }),
  of("joinTeam", { teamId: idSchema }),
  of("nameTeam", { name: typed }),
  of("playJoker", { round: step }),
]);

export const hostMoveSchema: z.ZodType<HostMove> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["next", "back", "skip"]), step }),
  of("hold", { step, isPaused: z.boolean() }),
  of("setTime", {
    step,
    totalMs: z
      .int()
      .min(0)
      .max(ROOM.mostSeconds * 1000),
  }),
  of("ask", { step, text: typed, answer: typed, isNearest: z.boolean(), isTieBreak: z.boolean() }),
  of("markGroup", { questionId, wording, marks: marksSchema.nullable() }),
  of("markEntrant", { questionId, playerId, marks: marksSchema.nullable() }),
  of("setNearest", { questionId, isNearest: z.boolean() }),
  of("clear", { questionId, wordings: z.array(wording).max(ROOM.mostPupils) }),
  of("showWordings", {
    questionId,
    wordings: z.array(wording).max(ROOM.mostPupils),
    areShown: z.boolean(),
  }),
  of("showNames", { playerIds, areShown: z.boolean() }),
  of("addEntrant", { name: typed, isOnPaper: z.boolean() }),
  of("dealTeams", { names: z.array(typed).max(TOGETHER.mostTeams) }),
  of("setTeam", { playerId, teamId: idSchema }),
  of("setJoker", { playerId, round: step.nullable() }),
  of("setHelp", { playerId, isHelped: z.boolean() }),
  of("rename", { playerId, name: typed }),
  of("remove", { playerId, isRemoved: z.boolean() }),
  of("lock", { isLocked: z.boolean() }),
  of("letIn", { requestId: idSchema, isAfresh: z.boolean() }),
  of("letAllIn", { requestIds: playerIds }),
  of("turnAway", { requestId: idSchema }),
  of("end", {}),
]);
