import { z } from "zod";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { contentOf, hasTyping } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizContent, QuizSettings } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import { quizSettingsSchema } from "@/lib/quiz/schema";
import { isTooIntricate } from "./bounded-json";
import { fieldsSchema, readQuestion } from "./quiz-file-question";
import type { FileRefusal, ReadQuizzes, ReadQuiz } from "./reading";
import type { FindPicture } from "./write/writer";

export const QUIZ_FILE_ENDING = ".quiz.json";
const FORMAT = "quizmaster";
const VERSION = 2;

const SETTINGS = quizSettingsSchema.keyof().options;

const fileSchema = z.object({
  version: z.literal([1, "1", VERSION, String(VERSION)]),
  quizzes: z.array(z.looseObject({ questions: z.array(z.unknown()) })),
});

function needsVersionTwo(question: QuestionContent): boolean {
  return hasChosenReading(question) || hasTyping(question);
}

/** The lowest that holds everything, so that an older Quizmaster can open as many files as possible. */
function versionFor(quizzes: QuizContent[]): number {
  return quizzes.some(({ questions }) => questions.some(needsVersionTwo)) ? VERSION : 1;
}

/** A quiz file in pieces, since a library with pictures may exceed the longest string. */
export function quizFileParts(
  quizzes: QuizContent[],
  findPicture: FindPicture,
  problems?: { where: string; reason: string }[],
): string[] {
  const written = quizzes.map((quiz, index) => {
    const fields = {
      ...Object.fromEntries(SETTINGS.map((setting) => [setting, quiz[setting]])),
      questions: quiz.questions.map((question) => writtenQuestion(question, findPicture)),
    };
    return `${index > 0 ? "," : ""}\n    ${indented(fields, "    ")}`;
  });
  return [
    `{\n  "format": "${FORMAT}",\n  "version": ${versionFor(quizzes)},\n  "quizzes": [`,
    ...written,
    `\n  ]${problems ? `,\n  "problems": ${indented(problems, "  ")}` : ""}\n}\n`,
  ];
}

function indented(value: unknown, margin: string): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${margin}`);
}

function writtenQuestion(
  question: QuestionContent & { id?: string },
  findPicture: FindPicture,
): object {
  const { picture, ...content } = contentOf(question);
  const file = picture && findPicture(picture.hash);
  const data = file && `data:${file.type};base64,${Buffer.from(file.bytes).toString("base64")}`;
  return { id: question.id, ...content, picture: data && { alt: picture?.alt, data } };
}

/** Stricter than a test for an opening bracket, with which a table's row may also begin. */
export function looksLikeJson(text: string): boolean {
  if (/[{,]\s*"format"\s*:\s*"quizmaster"/.test(text.slice(0, 500))) return true;
  return /^\s*(\{\s*(["'/]|\}\s*$|$)|\[\s*(\{|\]\s*$|\n))/.test(text);
}

export function readQuizFile(text: string): Result<ReadQuizzes, FileRefusal> {
  if (isTooIntricate(text, LIMITS.uploadParts)) return refuse("tooIntricate");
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

/** Reads settings one by one, so that a bad one spoils neither the others nor the questions. */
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
  return { settings, badSettings, statesChoices: true };
}
