import { ok } from "@/lib/game/result";
import type { FileReading, ReadChoices } from "@/lib/formats/reading";
import type { Zip } from "@/lib/formats/zip";
import { readDelimited } from "./delimited";
import { readTable } from "./table";

export function readDelimitedTable(text: string, choices: ReadChoices): FileReading {
  const rows = readDelimited(text);
  if (!rows.ok) return rows;
  return ok({ format: "table", quizzes: [readTable(rows.value, choices.tables?.[0])] });
}

export const readWorkbook: (zip: Zip, choices: ReadChoices) => FileReading | undefined = () =>
  undefined;
