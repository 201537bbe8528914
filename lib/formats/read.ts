import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { LIMITS } from "@/lib/quiz/limits";
import { decodeText } from "./decode";
import { readDelimited } from "./delimited";
import { foreignKindOf, foreignTextKindOf } from "./foreign";
import { looksLikeJson, readQuizFile } from "./quiz-file";
import type { FileRefusal, Reading, TableChoices } from "./reading";
import { readTable } from "./table";

/** Reads a file or a paste. The format is found from the content, never from a name. */
export function readQuestions(
  bytes: Uint8Array,
  choices: TableChoices = {},
): Result<Reading, FileRefusal> {
  if (bytes.length > LIMITS.uploadBytes) return refuse("tooLarge");
  const foreign = foreignKindOf(bytes);
  if (foreign) return refuse(foreign);
  const { text, guessedEncoding } = decodeText(bytes);
  const read = readText(withoutFence(text), choices);
  return read.ok ? ok({ ...read.value, guessedEncoding }) : read;
}

/** Text copied from a chat or a web page may still have its code fence round it. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text)?.[0];
  return opening ? text.slice(opening.length).trimEnd().replace(/```$/, "") : text;
}

function readText(text: string, choices: TableChoices): Result<Reading, FileRefusal> {
  const foreign = foreignTextKindOf(text);
  if (foreign) return refuse(foreign);
  if (looksLikeJson(text)) return readQuizFile(text);
  const rows = readDelimited(text);
  return rows.ok ? readTable(rows.value, choices) : rows;
}
