import { z } from "zod";
import { LIMITS } from "./limits";
import { partOf } from "./part";
import type { Part } from "./part";
import { MARKINGS, QUESTION_TYPES, QUIZ_KINDS } from "./quiz";
import type { Question, QuestionContent, QuizSettings, QuizSnapshot } from "./quiz";
import { FORMS, READINGS } from "./reading";
import { isLongerThan, tidyLine } from "./text";

export const idSchema = z.string().regex(/^[\w-]{1,64}$/);

/** One tidied line of at most `limit` characters. */
export function lineSchema(limit: number): z.ZodType<string, string> {
  return z
    .string()
    .transform(tidyLine)
    .refine((line) => !isLongerThan(line, limit), `more than ${limit} characters`);
}

const entriesSchema = z
  .array(z.string().trim())
  .default([])
  .transform((entries) => entries.filter((entry) => entry !== ""));

const pictureSchema = z.object({
  hash: idSchema,
  alt: z.string().trim(),
  width: z.int().positive(),
  height: z.int().positive(),
});

const share = z.number().min(0).max(1);

const partSchema = z
  .object({
    prompt: z.string().trim().optional(),
    answer: z.string().trim(),
    keywords: entriesSchema.optional(),
    wrong: entriesSchema.optional(),
    markAs: z.enum(READINGS).optional(),
    form: z.enum(FORMS).optional(),
    spot: z.object({ x: share, y: share }).optional(),
  })
  .transform(partOf) satisfies z.ZodType<Part>;

/** Checks the shape only. `problemsWith` checks the limits, so that each has its own message. */
export const questionContentSchema = z.object({
  text: z.string().trim(),
  answer: z.string().trim(),
  keywords: entriesSchema,
  wrong: entriesSchema,
  showChoices: z.boolean().default(false),
  note: z.string().trim().default(""),
  markAs: z.enum(READINGS).optional(),
  form: z.enum(FORMS).optional(),
  type: z.enum(QUESTION_TYPES).optional(),
  marks: z.number().optional(),
  parts: z.array(partSchema).optional(),
  picture: pictureSchema.optional(),
}) satisfies z.ZodType<QuestionContent>;

export const questionSchema = questionContentSchema.extend({
  id: idSchema,
}) satisfies z.ZodType<Question>;

export const quizSettingsSchema = z.object({
  name: lineSchema(LIMITS.quizName).refine((name) => name !== "", "empty"),
  folder: lineSchema(LIMITS.folderName).default(""),
  kind: z.enum(QUIZ_KINDS).default("special"),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}$/i)
    .default("en"),
  marking: z.enum(MARKINGS).default("standard"),
  longQuestions: z.boolean().default(false),
  modelWritten: z.boolean().default(false),
}) satisfies z.ZodType<QuizSettings>;

export const quizSnapshotSchema = z.object({
  name: z.string(),
  language: z.string(),
  questions: z.array(questionSchema),
}) satisfies z.ZodType<QuizSnapshot>;
