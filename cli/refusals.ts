import type { Refusal } from "@/lib/common/result";
import { translatorFor } from "@/lib/i18n/translator";
import { MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import type { ImportRefusal } from "@/lib/server/authoring/import/imports";
import { Failure } from "./failure";

const MEGABYTE = 1024 * 1024;

/** Replacements for the page's messages that tell their reader to paste or to choose a file. */
const FOR_A_TERMINAL: Partial<Record<ImportRefusal, string>> = {
  empty: "That file is empty.",
  tooManyColumns: `That has more than ${MOST_COLUMNS} columns. Save a copy with just the questions and answers, and try that.`,
  document:
    "That is an RTF or other document that cannot be read. Save it as .docx or .txt, and try that.",
  scan: "That PDF is a scan, or holds its words only as pictures, so they cannot be read. Try the document that it was made from.",
  picture:
    "That is a picture, and its words cannot be read. Type the questions into a .txt file, and try that.",
  archive:
    "That is a packed file, but not a spreadsheet, a Word document or a QTI or H5P package. Unpack it and try a file from it.",
  binary:
    "That is no kind of file that Quizmaster knows. Open it in the program that made it, and save the questions as .docx, .xlsx, .csv or .txt.",
  markup:
    "That is a web page, or XML that is neither Moodle XML nor QTI 1.2. Save its questions in a .txt file, or export it as Moodle XML.",
  sendAgain: "The file was lost while it was being read. Run the command again.",
};

export function failureFor(path: string, { code, values }: Refusal<ImportRefusal>): Failure {
  const limits = {
    megabytes: LIMITS.uploadBytes / MEGABYTE,
    unpacked: LIMITS.unpackedBytes / MEGABYTE,
    questions: LIMITS.uploadQuestions,
    pages: LIMITS.pdfPages,
    columns: MOST_COLUMNS,
  };
  const t = translatorFor("en");
  const cause = FOR_A_TERMINAL[code] ?? t(`importing.refusals.${code}`, { ...limits, ...values });
  return new Failure(`${path}: ${cause}`);
}
