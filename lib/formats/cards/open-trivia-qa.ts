import type { Item } from "@/lib/formats/reading";
import { addItem, card } from "./card";

/** "#Q question", "^ answer" and lettered options, among which the answer comes again. */
export function readOpenTriviaQa(text: string, lines: string[]): Item[] | undefined {
  const sample = text.trimStart().slice(0, 8192);
  if (!/^#Q /m.test(sample) || !/^\^ /m.test(sample)) return undefined;
  const starts = lines.flatMap((line, index) => (/^ ?#Q(\s|$)/.test(line) ? index : []));
  const items: Item[] = [];
  starts.forEach((start, index) => {
    const own = lines.slice(start, starts[index + 1]).map((line) => line.trim());
    const found = own.findIndex((line) => line.startsWith("^"));
    const caret = found < 0 ? own.length : found;
    const answer = own[caret]?.slice(1).trim() ?? "";
    const options = own.slice(caret + 1).filter((line) => /^[A-Z]\s/.test(line));
    const wrong = options.map((line) => line.slice(2).trim()).filter((entry) => entry !== answer);
    const question = own.slice(0, caret).filter(Boolean).join("\n").slice("#Q".length).trim();
    addItem(items, card({ unit: "line", number: start + 1 }, { text: question, answer, wrong }));
  });
  return items;
}
