import { refuse } from "@/lib/common/result";
import { isPdf } from "@/lib/formats/foreign";
import { readQuestions, withinLimit } from "@/lib/formats/read";
import type { FileReading, ReadChoices } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import { isZip, Zip } from "@/lib/formats/zip";
import { LIMITS } from "@/lib/quiz/limits";

/** Like `readQuestions`, with the formats whose large libraries are loaded only when needed. */
export async function readAnyFormat(
  bytes: Uint8Array,
  choices: ReadChoices = {},
): Promise<FileReading> {
  if (bytes.length > LIMITS.uploadBytes) return refuse("tooLarge");
  try {
    const read = await readWithLibrary(bytes, choices);
    if (!read) return readQuestions(bytes, choices);
    return read.ok ? withinLimit(read.value) : read;
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code);
    throw error;
  }
}

async function readWithLibrary(
  bytes: Uint8Array,
  choices: ReadChoices,
): Promise<FileReading | undefined> {
  if (isPdf(bytes)) return (await import("@/lib/formats/pdf/read")).readPdf(bytes, choices);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!isZip(bytes) || !file.includes("collection.anki2")) return undefined;
  return (await import("./anki/package")).readAnkiPackage(new Zip(bytes));
}
