import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema } from "@/lib/quiz/schema";
import { ROOM } from "@/lib/school/room/settings";
import type { SortingOrder } from "./batches";

export const MOST_SORTED = ROOM.mostPupils * ROOM.mostAttempts;

const label = z.string().max(100);

export const sortingOrderSchema: z.ZodType<SortingOrder> = z.object({
  questionId: idSchema,
  part: z.int().min(0).max(LIMITS.parts).optional(),
  answers: z
    .array(
      z.object({
        typed: z.string().max(32 * LIMITS.writing),
        count: z.int().min(1).max(ROOM.mostPupils),
        judged: label,
        ruled: label.optional(),
        isApart: z.boolean().optional(),
      }),
    )
    .max(MOST_SORTED),
});
