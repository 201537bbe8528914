import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema } from "@/lib/quiz/schema";
import { isLongerThan, tidyWriting } from "@/lib/quiz/text";
import type { Grade } from "./grade";
import type { Ruling } from "./ruling";

export const marksSchema = z.int().min(0).max(1000);

const reasonFields = {
  rule: z.string(),
  close: z.boolean(),
  words: z.array(z.string()).optional(),
};

const gradeSchema: z.ZodType<Grade> = z.object({
  marks: marksSchema,
  outOf: marksSchema,
  parts: z.array(z.boolean()),
  reasons: z.array(z.object(reasonFields)).optional(),
  ...reasonFields,
});

export const responseFields = {
  typed: z.string(),
  given: z.array(z.string()).optional(),
  wording: z.string(),
  grade: gradeSchema,
};

const commentSchema = z
  .string()
  .transform(tidyWriting)
  .refine((text) => !isLongerThan(text, LIMITS.comment), "too long");

/** What a person may send. `regrade` is left out, since only the server may set it. */
export const rulingFields = {
  covers: z.object({
    questionId: idSchema.optional(),
    wording: z
      .string()
      .max(32 * LIMITS.writing)
      .optional(),
    part: z.int().min(0).max(LIMITS.parts).optional(),
    attemptId: idSchema.optional(),
  }),
  marks: marksSchema.optional(),
  parts: z.array(z.boolean()).max(LIMITS.parts).optional(),
  comment: commentSchema.transform((text) => text || undefined).optional(),
  counts: z.boolean().optional(),
};

export const adjustmentFields = {
  ...rulingFields,
  marks: marksSchema.nullish(),
  comment: commentSchema.optional(),
};

export const rulingSchema: z.ZodType<Ruling> = z.object({
  ...rulingFields,
  regrade: gradeSchema.optional(),
});
