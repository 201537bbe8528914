import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { decodeText } from "./decode";
import { readDocument } from "./documents/read";
import { foreignKindOf, foreignTextKindOf } from "./foreign";
import { looksLikeJson, readQuizFile } from "./quiz-file";
import type { FileReading, FileRefusal, ReadChoices, ReadQuizzes } from "./reading";
import { withTablesGathered } from "./tables/gather";
import { readDelimitedTable, readMarkedTable, readWorkbook } from "./tables/read";
import { readWrittenText } from "./text/read";
import { readToolPackage, readToolText } from "./tools/read";
import { Unreadable } from "./unreadable";
import { isZip, Zip } from "./zip";

/** Reads a file or a paste. The format is found from the content, never from a name. */
export function readQuestions(bytes: Uint8Array, choices: ReadChoices = {}): FileReading {
  if (bytes.length > LIMITS.uploadBytes) return refuse("tooLarge");
  try {
    const read = isZip(bytes) ? readPackage(new Zip(bytes), choices) : readPlain(bytes, choices);
    return read.ok ? withinLimit(withTablesGathered(read.value, choices)) : read;
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code);
    throw error;
  }
}

export function withinLimit(reading: ReadQuizzes): Result<ReadQuizzes, FileRefusal> {
  const size = reading.quizzes.reduce((sum, quiz) => sum + quiz.items.length, 0);
  return size > LIMITS.uploadQuestions ? refuse("tooManyQuestions") : ok(reading);
}

function readPackage(zip: Zip, choices: ReadChoices): FileReading {
  return (
    readWorkbook(zip, choices) ??
    readDocument(zip, choices) ??
    readToolPackage(zip, choices) ??
    refuse("archive")
  );
}

function readPlain(bytes: Uint8Array, choices: ReadChoices): FileReading {
  const foreign = foreignKindOf(bytes);
  if (foreign) return refuse(foreign);
  const { text, guessedEncoding } = decodeText(bytes, choices.encoding);
  const read = readText(withoutFence(text), choices);
  return read.ok ? ok({ ...read.value, guessedEncoding }) : read;
}

/** Text copied from a chat or a web page may still have its code fence round it. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text)?.[0];
  return opening ? text.slice(opening.length).trimEnd().replace(/```$/, "") : text;
}

/** A reader returns undefined for a format that is not its own, so the strictest go first. */
function readText(text: string, choices: ReadChoices): FileReading {
  // A file with Anki's first line is Anki's, whatever the cards below look like.
  const fromAnki = text.startsWith("#separator:") && readWrittenText(text);
  if (fromAnki) return fromAnki;
  const fromTable = readMarkedTable(text, choices);
  if (fromTable) return fromTable;
  const fromTool = readToolText(text, choices);
  if (fromTool) return fromTool;
  const foreign = foreignTextKindOf(text);
  if (foreign) return refuse(foreign);
  if (looksLikeJson(text)) return readQuizFile(text);
  return readWrittenText(text, choices) ?? readDelimitedTable(text, choices);
}
