import type { FileReading, ReadChoices } from "@/lib/formats/reading";
import type { Zip } from "@/lib/formats/zip";

export const readDocument: (zip: Zip, choices: ReadChoices) => FileReading | undefined = () =>
  undefined;
export const readWrittenText: (
  text: string,
  choices: ReadChoices,
) => FileReading | undefined = () => undefined;
