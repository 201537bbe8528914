import { isKeyHeading } from "./labels";
import { sliceOf } from "./line";
import type { Spot } from "./openers";
import { optionOf } from "./options";

/**
 * Takes a heading under a question's options that lists their letters again, with the right one
 * marked: "- A", "- B - Correct". Returns how many lines follow the heading.
 */
export function takeMarkedLetters({ lines, at, block }: Spot): number {
  const heading = lines[at];
  if (!block || block.options.length < 2 || block.key?.length) return 0;
  if (!heading || heading.told || !isKeyHeading(heading.text)) return 0;
  const below = lines.slice(at + 1, at + 1 + block.options.length);
  const end = below.findIndex((line) => line.told ?? !/^[A-H][.)]?$/i.test(optionOf(line, 0).text));
  const listed = end < 0 ? below : below.slice(0, end);
  const right = listed.filter((line) => optionOf(line, 0).isTicked);
  if (listed.length < 2 || (right.length === 0 && end >= 0)) return 0;
  block.lines.push(heading, ...listed);
  block.key = right.map((line) => {
    const letter = line.text.search(/\b[A-H]\b/i);
    return sliceOf(line, letter, letter + 1);
  });
  return listed.length;
}
