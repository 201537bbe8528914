import { z } from "zod";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { COLUMN_ROLES, MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";
import type { ImportChoices, Upload } from "@/lib/server/imports";
import { currentLocale } from "@/lib/server/locale";
import { readBody } from "@/lib/server/requests";
import type { RequestRefusal } from "@/lib/server/requests";

const choicesSchema = z.object({
  fileName: z.string().max(1000).optional(),
  name: lineSchema(LIMITS.quizName).optional(),
  into: idSchema.optional(),
  hasHeader: z.boolean().optional(),
  roles: z.array(z.enum(COLUMN_ROLES)).max(MOST_COLUMNS).optional(),
  longQuestions: z.boolean().optional(),
  leaveOutRepeats: z.boolean().optional(),
}) satisfies z.ZodType<ImportChoices>;

/** The body is the file itself, and the author's choices are JSON in the address. */
export async function readUpload(request: Request): Promise<Result<Upload, RequestRefusal>> {
  let choices: ImportChoices;
  try {
    choices = choicesSchema.parse(
      JSON.parse(new URL(request.url).searchParams.get("choices") ?? "{}"),
    );
  } catch {
    return refuse("malformed");
  }
  const body = await readBody(request, LIMITS.uploadBytes);
  return body.ok ? ok({ bytes: body.value, choices, locale: await currentLocale() }) : body;
}
