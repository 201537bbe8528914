import { z } from "zod";
import { LOCALES } from "@/lib/i18n/locales";
import { COLOURS } from "./calls";
import type { SimonEvent, SimonMove, SimonSetup } from "./rules";
import { GOALS, MODES } from "./settings";
import type { Settings } from "./settings";

const colour = z.enum(COLOURS);
const presses = z.array(colour);

export const settingsSchema = z.object({
  mode: z.enum(MODES),
  goal: z.literal(GOALS),
  timed: z.boolean(),
  language: z.enum(LOCALES),
}) satisfies z.ZodType<Settings>;

export const simonSetupSchema: z.ZodType<SimonSetup> = settingsSchema.extend({ seed: z.int() });

export const simonMoveSchema: z.ZodType<SimonMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("turn"), turn: z.int().min(0), presses }),
  z.object({ type: z.literal("leave") }),
]);

export const simonEventSchema: z.ZodType<SimonEvent> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("played"),
    presses,
    miss: z.object({ wanted: colour.optional(), pressed: colour.optional() }).optional(),
  }),
  z.object({ type: z.literal("left") }),
]);
