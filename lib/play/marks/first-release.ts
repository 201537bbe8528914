// Reads marks as release 0.1.0 stored them, with verdicts and no wordings. Never change it.
import { z } from "zod";
import { VERDICTS } from "@/lib/judge/verdict";
import { gradeFor, gradeOf, RULES } from "./grade";
import { NO_RULINGS } from "./ruling";
import type { Ruling } from "./ruling";
import type { GradedResponse, Script, Step } from "./script";

/** How release 0.1.0 told that two answers were the same. It must not change with `wordingOf`. */
function firstWording(typed: string): string {
  return typed
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim()
    .normalize("NFC")
    .toLowerCase()
    .replace(/ς/g, "σ")
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/(\p{L}) ?[.!?]{1,5}$/u, "$1");
}

export const firstJudgementSchema = z.object({
  verdict: z.enum(VERDICTS),
  close: z.boolean(),
  rule: z.string(),
});

export const firstResponseSchema = firstJudgementSchema.extend({ typed: z.string() });

export function fromFirstResponse(stored: z.infer<typeof firstResponseSchema>): GradedResponse {
  return { typed: stored.typed, wording: firstWording(stored.typed), grade: gradeFor(stored) };
}

const questionId = z.string();

/** A teacher's ruling. Counting a late answer named only its attempt. */
export const firstRoomRulingSchema: z.ZodType<Ruling> = z
  .discriminatedUnion("type", [
    z.object({
      type: z.literal("rule"),
      questionId,
      typed: z.string(),
      counts: z.boolean().nullable(),
    }),
    z.object({ type: z.literal("drop"), questionId, isDropped: z.boolean() }),
    z.object({ type: z.literal("countLate"), attemptId: z.string(), isCounted: z.boolean() }),
  ])
  .transform((stored): Ruling => {
    if (stored.type === "countLate")
      return { covers: { attemptId: stored.attemptId }, counts: stored.isCounted || undefined };
    const covers = { questionId: stored.questionId };
    if (stored.type === "drop") return { covers, counts: stored.isDropped ? false : undefined };
    const marks = stored.counts === null ? undefined : Number(stored.counts);
    return { covers: { ...covers, wording: firstWording(stored.typed) }, marks };
  });

/** The summary of a finished attempt, which kept no rule. */
export const firstScriptSchema: z.ZodType<Script> = z
  .array(
    z.discriminatedUnion("kind", [
      z.object({ questionId, kind: z.literal("passed") }),
      z.object({
        questionId,
        kind: z.enum(["answered", "late"]),
        typed: z.string(),
        isRight: z.boolean(),
        close: z.boolean(),
      }),
    ]),
  )
  .transform((replies) => ({
    rulings: NO_RULINGS,
    steps: replies.map((reply): Step => {
      if (reply.kind === "passed") return reply;
      const { isRight, close, ...given } = reply;
      const grade = gradeOf(isRight, RULES.untold, close);
      return { ...given, wording: firstWording(given.typed), grade };
    }),
  }));
