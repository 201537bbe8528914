import { z } from "zod";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { LIMITS } from "@/lib/quiz/limits";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question, QuizSettings } from "@/lib/quiz/quiz";
import { questionContentSchema, quizSettingsSchema } from "@/lib/quiz/schema";
import type { FileRefusal, Item, Place, Reading, ReadQuiz } from "./reading";

export const QUIZ_FILE_ENDING = ".quiz.json";
const FORMAT = "quizmaster";
const VERSION = 1;

const SETTINGS = quizSettingsSchema.keyof().options;

const fieldsSchema = z.record(z.string(), z.unknown());
const fileSchema = z.object({
  version: z.literal([VERSION, String(VERSION)]),
  quizzes: z.array(z.looseObject({ questions: z.array(z.unknown()) })),
});

export function writeQuizFile(quizzes: (QuizSettings & { questions: Question[] })[]): string {
  const written = quizzes.map((quiz) => ({
    ...Object.fromEntries(SETTINGS.map((setting) => [setting, quiz[setting]])),
    questions: quiz.questions.map((question) => ({ id: question.id, ...contentOf(question) })),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, quizzes: written }, null, 2)}\n`;
}

/** A row of a table may begin with a bracket too, but not like this. */
export function looksLikeJson(text: string): boolean {
  if (/[{,]\s*"format"\s*:\s*"quizmaster"/.test(text.slice(0, 500))) return true;
  return /^\s*(\{\s*(["'/]|\}\s*$|$)|\[\s*(\{|\]\s*$|\n))/.test(text);
}

export function readQuizFile(text: string): Result<Reading, FileRefusal> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return refuse("damagedJson");
  }
  const { format, version } = fieldsSchema.safeParse(parsed).data ?? {};
  if (format !== FORMAT) return refuse("otherJson");
  if (typeof version === "number" && version > VERSION) return refuse("newerVersion", { version });

  const file = fileSchema.safeParse(parsed);
  if (!file.success) {
    return refuse("damagedQuizFile", { field: z.core.toDotPath(file.error.issues[0]?.path ?? []) });
  }
  const { quizzes } = file.data;
  if (quizzes.length === 0) return refuse("empty");
  const size = quizzes.reduce((sum, quiz) => sum + Math.max(1, quiz.questions.length), 0);
  if (size > LIMITS.uploadQuestions) return refuse("tooManyQuestions");
  return ok({
    format: "quizFile",
    quizzes: quizzes.map((quiz) => ({
      ...readSettings(quiz),
      items: quiz.questions.map(readQuestion),
    })),
  });
}

/** One by one, so that a setting that cannot be used costs neither the others nor the questions. */
function readSettings(quiz: Record<string, unknown>): Omit<ReadQuiz, "items"> {
  const settings: Partial<QuizSettings> = {};
  const badSettings: ReadQuiz["badSettings"] = [];
  for (const setting of SETTINGS) {
    const given = quiz[setting] ?? undefined;
    if (given === undefined) continue;
    const read = quizSettingsSchema.shape[setting].safeParse(given);
    if (read.success) Object.assign(settings, { [setting]: read.data });
    else badSettings.push(setting);
  }
  return { settings, badSettings };
}

function readQuestion(given: unknown, index: number): Item {
  const place: Place = { unit: "question", number: index + 1 };
  const fields = fieldsSchema.safeParse(given).data;
  if (!fields) return { place, fault: { code: "notAQuestion" }, excerpt: "" };

  const stated = Object.entries(fields)
    .filter(([, value]) => value !== null)
    .map(([field, value]) => [field, Array.isArray(value) ? value.map(asText) : asText(value)]);
  const read = questionContentSchema.safeParse({
    text: "",
    answer: "",
    ...Object.fromEntries(stated),
  });
  if (read.success) return { place, question: read.data };
  return {
    place,
    fault: { code: "damagedField", values: { field: String(read.error.issues[0]?.path[0]) } },
    excerpt: typeof fields.text === "string" ? fields.text : "",
  };
}

/** A file written by hand may have 1066 for "1066". */
function asText(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}
