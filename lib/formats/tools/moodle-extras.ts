import { z } from "zod";
import { isTooIntricate } from "@/lib/formats/bounded-json";
import { partsIn } from "@/lib/quiz/part";
import type { Part } from "@/lib/quiz/part";
import { contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { questionContentSchema } from "@/lib/quiz/schema";
import { marksOf } from "@/lib/quiz/types/types";

/** Moodle's import passes over an element that it does not know. */
export const EXTRAS_ELEMENT = "quizmaster";
const MOST_VALUES = 5000;
/** These are not brought back for an answer that has been changed. */
const OF_THE_ANSWER = ["keywords", "wrong", "markAs", "form"];

const contentSchema = questionContentSchema.omit({ picture: true }).transform(contentOf);
const extrasSchema = z.object({
  /** The question as Moodle's own fields gave it when the file was written. */
  shown: contentSchema,
  /** The question as its author had it. */
  meant: contentSchema,
  /** For a picture that Moodle holds without a description. */
  alt: z.string().optional(),
});

export type Extras = z.infer<typeof extrasSchema>;

export function extrasIn(json: string): Extras | undefined {
  if (json === "" || isTooIntricate(json, MOST_VALUES)) return undefined;
  try {
    return extrasSchema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

function areSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Each field as it was meant, unless it has been edited since. */
function merged<Content extends Part>(now: Content, shown: Content, meant: Content): Content {
  const isAnswerKept = now.answer === shown.answer;
  const fields = Object.keys({ ...now, ...meant }) as (keyof Content)[];
  const restored = fields.filter(
    (field) =>
      areSame(now[field], shown[field]) && (isAnswerKept || !OF_THE_ANSWER.includes(String(field))),
  );
  return { ...now, ...Object.fromEntries(restored.map((field) => [field, meant[field]])) };
}

/** A part is known by its answer, wherever it has moved to, and otherwise by its place. */
function mergedParts(now: Part[], shown: Part[], meant: Part[]): Part[] {
  return now.map((part, at) => {
    const isSame = (other: Part | undefined): boolean =>
      other?.answer === part.answer && other.prompt === part.prompt;
    const moved = isSame(shown[at]) ? at : shown.findIndex(isSame);
    const was = moved < 0 && now.length === shown.length ? at : moved;
    const [before, whole] = [shown[was], meant[was]];
    return before && whole && shown.length === meant.length ? merged(part, before, whole) : part;
  });
}

/** Brings back what Moodle has no field for. Whatever has been edited in Moodle's fields stays. */
export function withExtras(now: QuestionContent, { shown, meant }: Extras): QuestionContent {
  if (now.type !== shown.type) return now;
  const parts = areSame(now.parts, shown.parts)
    ? meant.parts
    : mergedParts(partsIn(now), partsIn(shown), partsIn(meant));
  const marks =
    marksOf(now) === marksOf(shown) && partsIn(now).length === partsIn(shown).length
      ? meant.marks
      : now.marks;
  return contentOf({ ...merged(now, shown, meant), parts, marks });
}
