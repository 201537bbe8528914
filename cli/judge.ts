import { createInterface } from "node:readline";
import { z } from "zod";
import { verdictOf } from "@/lib/play/marks/grade";
import { gradeTexts } from "@/lib/play/marks/responding";
import { BLANK_QUESTION, MARKINGS, QUESTION_TYPES, typingIn } from "@/lib/quiz/quiz";
import type { Marking } from "@/lib/quiz/quiz";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import { rulesOf } from "@/lib/quiz/types/types";
import type { Invocation } from "./command";
import { errorCode, Failure } from "./failure";
import { judgeOf, ruledGrade } from "./judge-rulings";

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
const optionalText = text.nullish().transform((given) => given ?? undefined);
const scheme = { keywords: list, wrong: list, markAs: oneOf(READINGS), form: oneOf(FORMS) };
const ruling = z.object(
  { typed: text, right: z.boolean({ error: "must be true or false" }) },
  { error: "must be a JSON object" },
);
const rulings = z.array(ruling, { error: "must be a list of rulings" }).nullish();
const part = z.object(
  { answer: text, prompt: optionalText, ...scheme, rulings },
  { error: "must be a JSON object" },
);
const WHOLE_MARKS = "must be a whole number of 1 or more";

const lineSchema = z
  .object(
    {
      question: optionalText,
      answer: optionalText,
      ...scheme,
      type: oneOf(QUESTION_TYPES),
      parts: z.array(part, { error: "must be a list of parts" }).nullish(),
      marks: z.int({ error: WHOLE_MARKS }).min(1, WHOLE_MARKS).nullish(),
      otherAnswers: list,
      rulings,
      language: z
        .string({ error: "must be text" })
        .nullish()
        .transform((given) => given || "en"),
      typed: z.union([text, z.array(text.nullable())], { error: "must be text" }),
    },
    { error: "must be a JSON object" },
  )
  .check(({ value: { type = "typed", answer, parts }, issues }) => {
    const lacking = type === "typed" ? answer === undefined : type !== "open" && !parts?.length;
    const path = [type === "typed" ? "answer" : "parts"];
    if (lacking) issues.push({ code: "custom", path, input: undefined });
  });

type Line = z.infer<typeof lineSchema>;

function verdictOn(line: Line, marking: Marking): object {
  const { question: text = "", answer = "", type, language, otherAnswers } = line;
  const { keywords, wrong, markAs, form } = line;
  const typing = typingIn({ type, parts: line.parts ?? [], marks: line.marks ?? undefined });
  const question = { ...BLANK_QUESTION, text, answer, keywords, wrong, markAs, form, ...typing };
  const texts = [line.typed].flat().map((one) => one ?? "");
  // Several texts where one is wanted are one piece of writing.
  const isOne = rulesOf(question).blanks(question).count === 1;
  const given = isOne ? [texts.join("\n")] : texts;
  const marker = { judge: judgeOf(line), marking, language, otherAnswers };
  const grade = ruledGrade(line, texts.join("\n"), gradeTexts(question, given, marker));
  const { close, rule, marks, outOf, parts, reasons } = grade;
  const ofParts = reasons?.map((reason) => reason.words ?? []);
  const words = ofParts?.some(({ length }) => length > 0) ? ofParts : grade.words;
  return {
    verdict: verdictOf(grade),
    close,
    rule,
    words,
    marks,
    outOf,
    ...(typing.parts && { parts }),
  };
}

function parseLine(line: string): Line | string {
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
    process.stdout.write(`${JSON.stringify(verdictOn(parsed, marking))}\n`);
  }
}
