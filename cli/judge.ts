import { createInterface } from "node:readline";
import { z } from "zod";
import { MARKINGS } from "@/lib/quiz/quiz";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import { mark } from "@/lib/server/judge/marking";
import type { Invocation } from "./command";
import { errorCode, Failure } from "./failure";

// Spreadsheets and scripts write 1066 as a number, and a missing value as null.
const text = z.union([z.string(), z.number().transform(String)], { error: "must be text" });
const list = z
  .array(text, { error: "must be a list of texts" })
  .nullish()
  .transform((texts) => texts ?? []);
const oneOf = <Name extends string>(names: readonly Name[]): z.ZodType<Name | undefined> =>
  z
    .enum(names, { error: `must be one of ${names.join(", ")}` })
    .nullish()
    .transform((name) => name ?? undefined);
const lineSchema = z.object(
  {
    question: text.nullish().transform((given) => given ?? ""),
    answer: text,
    keywords: list,
    wrong: list,
    otherAnswers: list,
    language: z
      .string({ error: "must be text" })
      .nullish()
      .transform((given) => given || "en"),
    markAs: oneOf(READINGS),
    form: oneOf(FORMS),
    typed: text,
  },
  { error: "must be a JSON object" },
);

function parseLine(line: string): z.infer<typeof lineSchema> | string {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return "it is not valid JSON";
  }
  const parsed = lineSchema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message, input }) => {
    const subject = path.length > 0 ? `"${path.join(".")}"` : "it";
    return `${subject} ${input === undefined ? "is missing" : message}`;
  });
  return problems.join(", and ");
}

/** Stops at a bad line, so that the Nth verdict always belongs to the Nth answer. */
export async function judge({ options, words }: Invocation): Promise<void> {
  const marking = MARKINGS.find((name) => name === (options.marking ?? "standard"));
  if (!marking) {
    throw new Failure(
      `There is no marking "${options.marking}": choose from ${MARKINGS.join(", ")}.`,
    );
  }
  if (words.length > 0) throw new Failure(`judge reads standard input: put < before ${words[0]}.`);
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number += 1;
    if (line.trim() === "") continue;
    const parsed = parseLine(line.trim());
    if (typeof parsed === "string") {
      process.stdin.destroy();
      throw new Failure(`Line ${number}: ${parsed}.`);
    }
    process.stdout.write(`${JSON.stringify(mark(parsed, parsed.typed, marking))}\n`);
  }
}
