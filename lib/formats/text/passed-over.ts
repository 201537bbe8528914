import type { PassedOver } from "@/lib/formats/reading";
import type { Line } from "./line";

const SHOWN = { lines: 50, characters: 200 };

/** The lines that went into no question, in the order of the file. */
export function passedOverOf(unused: Line[]): PassedOver | undefined {
  const worded = unused.filter((line) => /[\p{L}\p{N}]/u.test(line.text));
  if (worded.length === 0) return undefined;
  const lines = worded
    .sort((one, other) => one.number - other.number)
    .slice(0, SHOWN.lines)
    .map(({ text }) =>
      text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text,
    );
  return { count: worded.length, lines };
}
