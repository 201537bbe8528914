import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema } from "@/lib/quiz/schema";
import type { Grade } from "./grade";
import type { Ruling } from "./ruling";

export const marksSchema = z.int().min(0).max(1000);

const gradeSchema: z.ZodType<Grade> = z.object({
  marks: marksSchema,
  outOf: marksSchema,
  parts: z.array(z.boolean()),
  rule: z.string(),
  close: z.boolean(),
});

export const responseFields = { typed: z.string(), wording: z.string(), grade: gradeSchema };

/** What a person may send. `regrade` is left out, since only the server may set it. */
export const rulingFields = {
  covers: z.object({
    questionId: idSchema.optional(),
    wording: z
      .string()
      .max(32 * LIMITS.answer)
      .optional(),
    attemptId: idSchema.optional(),
  }),
  marks: marksSchema.optional(),
  counts: z.boolean().optional(),
};

export const rulingSchema: z.ZodType<Ruling> = z.object({
  ...rulingFields,
  regrade: gradeSchema.optional(),
});
