import { setKey } from "./block";
import type { Block } from "./block";
import { beginsOptions, cluesOf, valueOf } from "./clues";
import type { Line } from "./line";
import { KEY_HEADING, NOTE } from "./words";

const PROMISES_ANSWER = new RegExp(`(?<!\\p{L})${KEY_HEADING}(?!\\p{L})`, "iu");
const PROMISES_NOTE = new RegExp(`^\\P{L}{0,4}(?:\\p{L}+ )?${NOTE}`, "iu");

/** What the summary on this line hides, unless that is questions or options. */
export function foldedUnder(lines: Line[], at: number): Line[] | undefined {
  if (lines[at]?.fold !== "summary") return undefined;
  let end = at + 1;
  while (lines[end]?.fold === "inside") end += 1;
  const hidden = lines.slice(at + 1, end);
  const isQuestion = (line: Line, place: number): boolean =>
    (!!cluesOf(line).label && !!cluesOf(line).holdsQuestion) ||
    (beginsOptions(line) && cluesOf(hidden[place + 1]).option === 1);
  return !PROMISES_ANSWER.test(lines[at].text) && hidden.some(isQuestion) ? undefined : hidden;
}

/** The hidden answer is the labelled line, or else the first paragraph. The rest explains it. */
export function takeFolded(block: Block, summary: Line, hidden: Line[]): void {
  const all = cluesOf(summary).field?.value ? [summary, ...hidden] : hidden;
  const worded = all.filter((line) => valueOf(line).text);
  const labelled = worded.find((line) => cluesOf(line).field?.name === "answer");
  const isHint = PROMISES_NOTE.test(summary.text) && !PROMISES_ANSWER.test(summary.text);
  const isOpen = !isHint && !block.options.some(({ isTicked }) => isTicked);
  const end = worded.findIndex(
    (line, at) => at > 0 && (block.options.length > 0 || line.afterGap || cluesOf(line).field),
  );
  const paragraph = isOpen ? worded.slice(0, end < 0 ? undefined : end) : [];
  const key = block.key?.length ? [] : labelled ? [labelled] : paragraph;
  if (key[0]) setKey(block, valueOf(key[0]), key.slice(1));
  const used = new Set(key);
  for (const line of worded) if (!used.has(line)) block.notes.push(valueOf(line));
  for (const line of hidden) block.lines.push(line);
}
