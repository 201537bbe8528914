import { z } from "zod";
import type { TimekeepingEvent } from "./timekeeping";

export const timekeepingEventSchema: z.ZodType<TimekeepingEvent> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("extraTimeSet"), hasExtraTime: z.boolean() }),
  z.object({ type: z.literal("offlineSet"), offlineMs: z.number() }),
  z.object({ type: z.literal("fellSilent"), usedMs: z.number() }),
]);
