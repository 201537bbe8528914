import type { FileReading } from "@/lib/formats/reading";
import type { Zip } from "@/lib/formats/zip";

export const readToolPackage: (zip: Zip) => FileReading | undefined = () => undefined;
export const readToolText: (text: string) => FileReading | undefined = () => undefined;
