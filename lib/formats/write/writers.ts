import { QUIZ_FILE_ENDING, quizFileParts } from "@/lib/formats/quiz-file";
import { cardsWriter } from "./cards";
import { kahootWriter } from "./kahoot";
import { moodleWriter } from "./moodle";
import { csvWriter, xlsxWriter } from "./question-table";
import type { Writer } from "./writer";

export const EXPORT_FORMATS = ["json", "xlsx", "csv", "moodle", "kahoot", "text"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const WRITERS: Record<ExportFormat, Writer> = {
  json: {
    ending: QUIZ_FILE_ENDING,
    mediaType: "application/json; charset=utf-8",
    isPacked: false,
    write: (quizzes, findPicture) => new Blob(quizFileParts(quizzes, findPicture)),
    lossesOf: () => ({}),
  },
  xlsx: xlsxWriter,
  csv: csvWriter,
  moodle: moodleWriter,
  kahoot: kahootWriter,
  text: cardsWriter,
};

export function exportFormatNamed(name: string): ExportFormat | undefined {
  return EXPORT_FORMATS.find((format) => format === name.toLowerCase());
}
