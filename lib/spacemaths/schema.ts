import { z } from "zod";
import { ALL_LEVELS } from "./plan";
import type { Plan } from "./plan";
import type { MissionResult } from "./results";
import type { MissionEvent, MissionMove } from "./rules";
import type { MissionSetup } from "./state";
import { LEVELS, OPS } from "./sums";
import { TABLES } from "./tables";

const level = z.literal(ALL_LEVELS);
const op = z.literal(OPS);
const count = z.int().min(0);
const timed = z.boolean();
const at = z.number();
const inTime = z.boolean().optional();
export const sumSchema = z.object({ left: count, op, right: count, answer: count });
const tables = z.array(z.literal(TABLES)).min(1).max(TABLES.length);

export const planSchema: z.ZodType<Plan> = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("mission"), level }),
    z.object({ kind: z.literal("practice"), level, op, timed }),
    z.object({ kind: z.literal("tables"), level, tables, timed }),
  ])
  .refine(
    (plan) => plan.kind !== "practice" || LEVELS[plan.level].ops.includes(plan.op),
    "this level has no such kind of sum",
  );

export const missionSetupSchema: z.ZodType<MissionSetup> = z.object({
  plan: planSchema,
  sums: z.array(sumSchema).min(1),
  waveSeed: z.int(),
});

export const missionMoveSchema: z.ZodType<MissionMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), step: count, value: count, inTime }),
  z.object({ type: z.literal("next"), step: count }),
  z.object({ type: z.literal("resume"), step: count }),
  z.object({ type: z.literal("endWave"), step: count, hits: count }),
]);

export const missionEventSchema: z.ZodType<MissionEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answered"), value: count, inTime }),
  z.object({ type: z.literal("timedOut") }),
  z.object({ type: z.literal("paused"), leftMs: z.number() }),
  z.object({ type: z.literal("resumed"), at }),
  z.object({ type: z.literal("wentOn"), at }),
  z.object({ type: z.literal("waveEnded"), hits: count, at }),
]);

export const missionResultSchema: z.ZodType<MissionResult> = z.object({
  plan: planSchema,
  attempts: z.array(
    z.object({ sum: sumSchema, tries: z.array(z.union([count, z.literal("late")])) }),
  ),
  bonus: count,
  finishedAt: at.optional(),
});
