import { z } from "zod";
import {
  firstJudgementSchema,
  firstResponseSchema,
  fromFirstResponse,
} from "@/lib/play/marks/first-release";
import { gradeFor } from "@/lib/play/marks/grade";
import { marksSchema, responseFields, rulingSchema } from "@/lib/play/marks/schema";
import { MARKINGS } from "@/lib/quiz/quiz";
import type { RoundMove } from "./moves";
import { PAUSE_CAUSES } from "./round";
import type { RoundSetup, StoredRoundEvent } from "./round";

export const stepSchema = z.int().min(0);

/** What a player gives: a text for each field, prompt, tick or place in an order. */
export const textsSchema = z.array(z.string()).max(100);

export const dealtQuestionsSchema = z.array(
  z.object({
    quiz: stepSchema,
    id: z.string(),
    choices: z.array(z.string()).optional(),
    marks: marksSchema.optional(),
  }),
);

export const roundSetupSchema = z.object({
  questions: dealtQuestionsSchema,
  seconds: z.number().nullable(),
  passLimit: z.number().nullable(),
  marking: z.enum(MARKINGS),
  isSpoken: z.boolean().optional(),
}) satisfies z.ZodType<RoundSetup>;

const at = z.number();
const questionId = z.string();
const marking = z.enum(MARKINGS);

/** As release 0.1.0 stored them. */
const firstReleaseEvents = [
  firstResponseSchema
    .extend({ type: z.literal("answered"), at })
    .transform((old) => ({ type: "responded" as const, at: old.at, ...fromFirstResponse(old) })),
  firstResponseSchema
    .extend({ type: z.literal("answeredLate") })
    .transform((old) => ({ type: "respondedLate" as const, ...fromFirstResponse(old) })),
  z.object({ type: z.literal("ruled"), question: stepSchema, counts: z.boolean() }),
  z
    .object({
      type: z.literal("remarked"),
      marking,
      answers: z.array(firstJudgementSchema.extend({ question: stepSchema })),
    })
    .transform(({ answers, ...old }) => ({
      ...old,
      grades: answers.map((one) => ({ question: one.question, grade: gradeFor(one) })),
    })),
] as const;

export const roundEventSchema: z.ZodType<StoredRoundEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), at }),
  z.object({ type: z.literal("responded"), at, ...responseFields }),
  z.object({ type: z.literal("respondedLate"), ...responseFields }),
  z.object({ type: z.literal("passed"), at }),
  z.object({ type: z.literal("paused"), at, cause: z.enum(PAUSE_CAUSES) }),
  z.object({ type: z.literal("resumed"), at }),
  z.object({ type: z.literal("timedOut") }),
  z.object({ type: z.literal("takenBack") }),
  z.object({ type: z.literal("ended"), reason: z.enum(["handedIn", "closed"]) }),
  z.object({ type: z.literal("timeAdded"), ms: z.number(), keepsLate: z.boolean().optional() }),
  z.object({ type: z.literal("questionDropped"), questionId, at }),
  z.object({ type: z.literal("questionBack"), questionId }),
  z.object({
    type: z.literal("rulingsMade"),
    rulings: z.array(rulingSchema),
    marking: marking.optional(),
  }),
  ...firstReleaseEvents,
]);

export const roundMoveSchema: z.ZodType<RoundMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start") }),
  z.object({
    type: z.literal("answer"),
    question: stepSchema,
    typed: z.union([z.string(), textsSchema]),
  }),
  z.object({ type: z.literal("choose"), question: stepSchema, choice: stepSchema }),
  z.object({ type: z.literal("hear"), question: stepSchema, isRight: z.boolean() }),
  z.object({ type: z.literal("takeBack"), question: stepSchema }),
  z.object({ type: z.literal("pass"), question: stepSchema }),
  z.object({ type: z.literal("pause"), away: z.boolean().optional() }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("rule"), question: stepSchema, marks: marksSchema.optional() }),
]);
