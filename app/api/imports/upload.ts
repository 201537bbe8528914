import { z } from "zod";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { KEY_STYLES, TOLD_ROLES } from "@/lib/authoring/import/roles";
import { COLUMN_ROLES, MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema, questionContentSchema } from "@/lib/quiz/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import type { ImportChoices, Upload } from "@/lib/server/authoring/import/imports";
import { parseJson, readBody } from "@/lib/server/http/requests";
import type { RequestRefusal } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";

/** Room for thousands of mends. */
const MOST_CHOICES_BYTES = 2 * 1024 * 1024;
/** Room to leave out every question of a file. */
const MOST_CHOICES_VALUES = LIMITS.uploadQuestions + 5000;

const indexSchema = z.int().nonnegative();

const tableSchema = z.object({
  hasHeader: z.boolean().optional(),
  roles: z.array(z.enum(COLUMN_ROLES)).max(MOST_COLUMNS).optional(),
  keyStyle: z.enum(KEY_STYLES).optional(),
});

const tellingSchema = z.object({
  key: z.string(),
  role: z.enum(TOLD_ROLES),
  isAlone: z.boolean().optional(),
});

const choicesSchema = z.object({
  fileName: z.string().max(1000).optional(),
  name: lineSchema(LIMITS.quizName).optional(),
  into: idSchema.optional(),
  layout: z.string().max(200).optional(),
  tellings: z.array(tellingSchema).optional(),
  roundsApart: z.boolean().optional(),
  encoding: z.string().max(40).optional(),
  tables: z.record(z.string().regex(/^\d{1,5}$/), tableSchema).optional(),
  swap: z.boolean().optional(),
  mends: z.record(z.string(), questionContentSchema.omit({ picture: true })).optional(),
  leftOut: z.array(z.string()).optional(),
  leftOutQuizzes: z.array(indexSchema).optional(),
  longQuestions: z.boolean().optional(),
  leaveOutRepeats: z.boolean().optional(),
}) satisfies z.ZodType<ImportChoices>;

const headSchema = z.object({
  choices: choicesSchema,
  pages: z
    .object({ flagged: indexSchema, others: indexSchema, unused: indexSchema })
    .partial()
    .optional(),
  withoutFile: z.boolean().optional(),
});

export interface ImportRoute {
  params: Promise<{ importId: string }>;
}

/** The body is one line of JSON with the author's choices, and then the file itself. */
export async function readUpload(
  request: Request,
  { params }: ImportRoute,
): Promise<Result<{ authorId: string; importId: string; upload: Upload }, RequestRefusal>> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const importId = idSchema.safeParse((await params).importId).data;
  if (!importId) return refuse("malformed");
  // The browser aborts a preview's upload whenever the author makes another change.
  const body = await readBody(request, MOST_CHOICES_BYTES + LIMITS.uploadBytes).catch(() =>
    refuse("malformed"),
  );
  if (!body.ok) return body;
  const end = body.value.subarray(0, MOST_CHOICES_BYTES).indexOf("\n");
  if (end < 0) return refuse("malformed");
  const head = parseJson(body.value.toString("utf8", 0, end), headSchema, MOST_CHOICES_VALUES);
  if (!head.ok) return head;
  const { choices, pages, withoutFile } = head.value;
  const bytes = withoutFile ? undefined : body.value.subarray(end + 1);
  const upload = { bytes, choices, pages, locale: await currentLocale() };
  return ok({ authorId: author.id, importId, upload });
}
