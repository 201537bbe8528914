import { shareOf } from "@/lib/formats/counting";
import { cluesOf } from "./clues";
import type { Cut } from "./cut";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";
import { isKeyHeading } from "./labels";
import type { Line } from "./line";

/** "Answer: Paris" and "Write your answers in the boxes" head no key. */
function isPlainKeyHeading(line: Line): boolean {
  const { text, told, isCode } = line;
  return (
    !told && !isCode && !cluesOf(line).field && text.split(" ", 5).length < 5 && isKeyHeading(text)
  );
}

/** Flags what was read as questions under the heading of a key that the questions above still lack. */
export function flagUnmatchedKeys(lines: Line[], made: MadeItem[], { keyHeadings }: Cut): void {
  const matched = new Set(keyHeadings.map(({ number }) => number));
  const headings = lines.filter(isPlainKeyHeading);
  let [next, isUnderKey] = [0, false];
  let above: MadeItem[] = [];
  for (const each of made) {
    const { item, block } = each;
    const end = block.lines.at(-1)?.number ?? 0;
    for (let line = headings[next]; line && line.number <= end; line = headings[(next += 1)]) {
      const areOpen = above.length > 0 && shareOf(above, (one) => isAnswered(one.item)) < 0.5;
      isUnderKey = areOpen && !matched.has(line.number);
      above = [];
    }
    above.push(each);
    const isAsked =
      block.options.length > 1 || block.head.some((line) => cluesOf(line).holdsQuestion);
    const holdsHeading = block.lines.some(({ number }) => number === headings[next - 1]?.number);
    if (
      isUnderKey &&
      !block.listed &&
      (holdsHeading || !isAsked) &&
      "question" in item &&
      isAnswered(item)
    )
      item.doubt = "keyUnmatched";
  }
}
