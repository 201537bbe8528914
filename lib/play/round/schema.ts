import { z } from "zod";
import { VERDICTS } from "@/lib/judge/verdict";
import { MARKINGS } from "@/lib/quiz/quiz";
import type { RoundMove } from "./moves";
import { PAUSE_CAUSES } from "./round";
import type { RoundEvent, RoundSetup } from "./round";

export const stepSchema = z.int().min(0);

export const dealtQuestionsSchema = z.array(
  z.object({ quiz: stepSchema, id: z.string(), choices: z.array(z.string()).optional() }),
);

export const roundSetupSchema = z.object({
  questions: dealtQuestionsSchema,
  seconds: z.number().nullable(),
  passLimit: z.number().nullable(),
  marking: z.enum(MARKINGS),
  isSpoken: z.boolean().optional(),
}) satisfies z.ZodType<RoundSetup>;

const at = z.number();
const judgement = { verdict: z.enum(VERDICTS), close: z.boolean(), rule: z.string() };
const answer = { typed: z.string(), ...judgement };

export const roundEventSchema: z.ZodType<RoundEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), at }),
  z.object({ type: z.literal("answered"), at, ...answer }),
  z.object({ type: z.literal("passed"), at }),
  z.object({ type: z.literal("paused"), at, cause: z.enum(PAUSE_CAUSES) }),
  z.object({ type: z.literal("resumed"), at }),
  z.object({ type: z.literal("timedOut") }),
  z.object({ type: z.literal("takenBack") }),
  z.object({ type: z.literal("answeredLate"), ...answer }),
  z.object({ type: z.literal("ruled"), question: stepSchema, counts: z.boolean() }),
  z.object({ type: z.literal("ended"), reason: z.enum(["handedIn", "closed"]) }),
  z.object({ type: z.literal("timeAdded"), ms: z.number() }),
  z.object({
    type: z.literal("remarked"),
    marking: z.enum(MARKINGS),
    answers: z.array(z.object({ question: stepSchema, ...judgement })),
  }),
]);

export const roundMoveSchema: z.ZodType<RoundMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("answer"), question: stepSchema, typed: z.string() }),
  z.object({ type: z.literal("choose"), question: stepSchema, choice: stepSchema }),
  z.object({ type: z.literal("hear"), question: stepSchema, isRight: z.boolean() }),
  z.object({ type: z.literal("takeBack"), question: stepSchema }),
  z.object({ type: z.literal("pass"), question: stepSchema }),
  z.object({ type: z.literal("pause"), away: z.boolean().optional() }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("rule"), question: stepSchema, counts: z.boolean() }),
]);
