import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, questionContentSchema, quizSettingsSchema } from "@/lib/quiz/schema";
import type { Edit } from "./edit";

const { name, kind, language, marking } = quizSettingsSchema.shape;

// Defaults are removed, or a setting that an edit leaves out would be reset to its default.
const settings = z
  .object({
    name,
    kind: kind.unwrap(),
    language: language.unwrap(),
    marking: marking.unwrap(),
    longQuestions: z.boolean(),
    isOpen: z.boolean(),
  })
  .partial();

const about = { id: idSchema, questionId: idSchema };
const base = idSchema;
const content = questionContentSchema;
const to = z.int().min(0).max(LIMITS.questions);

export const editSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("add"), ...about, content }),
  z.object({ kind: z.literal("update"), ...about, base, content }),
  z.object({ kind: z.literal("delete"), ...about, base }),
  z.object({ kind: z.literal("restore"), ...about, base, content, to }),
  z.object({ kind: z.literal("reorder"), ...about, to }),
  z.object({ kind: z.literal("complete"), ...about, content }),
  z.object({ kind: z.literal("dismiss"), ...about }),
  z.object({ kind: z.literal("reopen"), ...about, base }),
  z.object({ kind: z.literal("settings"), id: idSchema, settings }),
]) satisfies z.ZodType<Edit>;

/** An answer to try on a question as its author now sees it, saved or not. */
export const trialSchema = z.object({
  questionId: z.string().max(200),
  content,
  typed: z.union([z.string(), z.array(z.string())]),
});
export type Trial = z.infer<typeof trialSchema>;
