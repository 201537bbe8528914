import { commonest, shareOf } from "@/lib/formats/counting";

const SIGNS = ["#", "~"];
const SAMPLE = { characters: 16 * 1024, lines: 100 };
const LEAST_CELLS = 4;

/** Finds unusual separators: signs that split nearly every line into the same number of cells. */
export function rareSeparatorsIn(text: string): string[] {
  const lines = text.slice(0, SAMPLE.characters).split("\n", SAMPLE.lines).filter(Boolean);
  return SIGNS.filter((sign) => {
    const widths = lines.map((line) => line.split(sign).filter(Boolean).length);
    const usual = commonest(widths);
    return (
      lines.length > 1 && usual >= LEAST_CELLS && shareOf(widths, (width) => width === usual) >= 0.8
    );
  });
}
