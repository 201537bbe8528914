import { shareOf } from "@/lib/formats/counting";
import type { Cut } from "./cut";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";
import { isKeyHeading } from "./labels";
import type { Line } from "./line";

/** Flags what was read as questions under the heading of a key that the questions above still lack. */
export function flagUnmatchedKeys(lines: Line[], made: MadeItem[], { keyHeadings }: Cut): void {
  const matched = new Set(keyHeadings.map(({ number }) => number));
  const headings = lines.filter(({ text, told, isCode }) => !told && !isCode && isKeyHeading(text));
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
    if (isUnderKey && !block.listed && "question" in item && isAnswered(item))
      item.doubt = "keyUnmatched";
  }
}
