import type { Block } from "./block";
import { cluesOf, wrapsOnto } from "./clues";
import { asks, isTask } from "./labels";
import type { Line } from "./line";
import { optionOf } from "./options";
import type { Option } from "./options";

/** One way to tell a block's question from its answer. */
export interface Parting {
  text: Line[];
  /** The answer's words, or what names the right option. */
  key?: Line[];
  /** The rest of the question, where its answer stands within it. */
  afterKey?: Line;
  options?: Option[];
  /** Other right answers. */
  keywords?: Line[];
  notes?: Line[];
  /** The lines that it has no use for. */
  rest?: Line[];
  /** From 0 to 1: how like an answer the answer looks. */
  fit: number;
}

/** A block's lines without labels, parted where its question seems to end. */
export interface HeadLines {
  text: Line[];
  /** The lines below the question, up to the next blank line. */
  under: Line[];
  beyond: Line[];
}

export function headLinesOf({ head }: Block): HeadLines {
  const end = endOfQuestion(head);
  const after = head.slice(end);
  const gap = after.findIndex((line, at) => at > 0 && line.afterGap);
  const under = gap < 0 ? after : after.slice(0, gap);
  return { text: head.slice(0, end), under, beyond: after.slice(under.length) };
}

function endOfQuestion(head: Line[]): number {
  const isAsked = (line: Line): boolean =>
    !line.told && !!cluesOf(line).holdsQuestion && !optionOf(line, 0).isTicked;
  let end = Math.max(0, head.findIndex(isAsked)) + 1;
  for (let line = head[end]; line && !line.told; line = head[(end += 1)]) {
    const above = head[end - 1]?.text ?? "";
    const isWrapped = !cluesOf(head[end - 1]).holdsQuestion && wrapsOnto(above, line);
    const asksMore =
      !line.afterGap && (asks(line.text) || (isTask(line.text) && /[.:]$/.test(line.text)));
    if (!isWrapped && !asksMore && !line.isCode) break;
  }
  return end;
}

export function isSentence({ text }: Line): boolean {
  return /[.!]$/.test(text) && text.split(" ", 4).length > 3;
}
