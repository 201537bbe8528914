import { z } from "zod";
import { codesLeft, HOLES } from "./code";
import type { RoundResult } from "./results";
import type { MastermindEvent, MastermindMove } from "./rules";
import { MOST_ATTEMPTS, RANGES } from "./setup";
import type { BoardSetup } from "./setup";
import { ENDINGS } from "./state";
import type { MastermindSetup } from "./state";

const codeSchema = z.array(z.int().min(0).lt(RANGES.colours.most)).length(HOLES);
const pegCount = z.int().min(0).max(HOLES);
const row = { guess: codeSchema, black: pegCount, white: pegCount };

export const boardSetupSchema = z.object({
  colours: z.int().min(RANGES.colours.least).max(RANGES.colours.most),
  rows: z.int().min(RANGES.rows.least).max(RANGES.rows.most),
  duplicates: z.boolean(),
}) satisfies z.ZodType<BoardSetup>;

export const mastermindSetupSchema: z.ZodType<MastermindSetup> = boardSetupSchema.extend({
  code: codeSchema,
  startedAt: z.number(),
});

export const mastermindEventSchema: z.ZodType<MastermindEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("guessed"), ...row }),
  z.object({ type: z.literal("coachSwitched"), on: z.boolean() }),
  z.object({ type: z.literal("ended"), how: z.enum(ENDINGS), at: z.number() }),
]);

export const mastermindMoveSchema: z.ZodType<MastermindMove> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("guess"),
    attempt: z.int().min(0),
    guess: codeSchema,
    elapsedMs: z.int().min(0).optional(),
  }),
  z.object({ type: z.literal("coach"), on: z.boolean() }),
  z.object({ type: z.literal("showCode") }),
  z.object({ type: z.literal("leave") }),
]);

export const roundResultSchema: z.ZodType<RoundResult> = z.object({
  ending: z.enum(ENDINGS),
  attempts: z.int(),
  ms: z.number(),
  coached: z.boolean(),
});

/** Rows that some code fits, from a player who gives the pegs themselves. */
export const historySchema = z
  .object({
    setup: boardSetupSchema.omit({ rows: true }),
    rows: z.array(z.object(row)).max(MOST_ATTEMPTS),
  })
  .refine(({ setup, rows }) =>
    rows.every(({ guess }) => guess.every((colour) => colour < setup.colours)),
  )
  .refine(({ setup, rows }) => codesLeft(setup, rows).length > 0);
