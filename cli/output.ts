import { adviceOn } from "@/lib/formats/write/advice";
import { outlookOf } from "@/lib/formats/write/outlook";
import { EXPORT_FORMATS, exportFormatNamed, WRITERS } from "@/lib/formats/write/writers";
import type { ExportFormat } from "@/lib/formats/write/writers";
import type { QuizContent } from "@/lib/quiz/quiz";
import type { Invocation } from "./command";
import { Failure } from "./failure";
import { writeOutput } from "./files";

export interface Output {
  format: ExportFormat;
  /** Undefined for standard output. */
  path: string | undefined;
  locale: string;
}

/** Checks the output options, so that a command can fail before it does any work. */
export function outputFor({ options: { to, out } }: Invocation): Output {
  const format = exportFormatNamed(to ?? "");
  if (!format) {
    const fault = to ? `There is no format "${to}"` : "The format is missing";
    throw new Failure(`${fault}: give --to one of ${EXPORT_FORMATS.join(", ")}.`);
  }
  if (out === "") throw new Failure("--out needs the name of a file.");
  const { isPacked, ending } = WRITERS[format];
  if (isPacked && out === undefined && process.stdout.isTTY) {
    throw new Failure(`A workbook cannot be shown in a terminal: add --out NAME${ending}.`);
  }
  // A file follows this computer's locale. Standard output is for programs, which want commas.
  const locale = out === undefined ? "en" : new Intl.NumberFormat().resolvedOptions().locale;
  return { format, path: out, locale };
}

/** Says on standard error what the file cannot hold, and then writes it. */
export async function deliver(file: Blob, quizzes: QuizContent[], output: Output): Promise<void> {
  const { format, path } = output;
  const { limits, warnings, leftOut } = adviceOn(outlookOf(format, quizzes, file.size), "en");
  if (format !== "json") console.error(`--to ${format}: ${limits}`);
  for (const warning of warnings) console.error(warning);
  if (leftOut) {
    const lines = leftOut.listed.map((each) => `  ${each.where}: ${each.reason} “${each.excerpt}”`);
    console.error([leftOut.summary, ...lines].join("\n"));
  }
  await writeOutput(file, path);
}
