import type { FileReading } from "@/lib/formats/reading";
import { rootNameOf } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { readMoodle } from "./moodle";

export const readToolPackage: (zip: Zip) => FileReading | undefined = () => undefined;

export function readToolText(text: string): FileReading | undefined {
  return rootNameOf(text) === "quiz" && /<question(text|\s+type=)/.test(text)
    ? readMoodle(text)
    : undefined;
}
