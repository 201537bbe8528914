import { LIMITS } from "@/lib/quiz/limits";
import type { Block } from "./block";
import { asks, fieldOf, holdsQuestionMark, questionLabel } from "./labels";
import type { Line } from "./line";
import { firstIndexIn, optionOf } from "./options";
import type { Option } from "./options";

/** The lines from `start`, if they are options or statements numbered 1, 2, 3 and not questions. */
export function numberedOptions(block: Block, lines: Line[], start: number): Option[] {
  const style = questionLabel(lines[start]?.text.replace(/^\*/, " ").trim() ?? "")?.style;
  if (style === undefined || /\p{L}/u.test(style)) return [];
  const options: Option[] = [];
  for (const line of lines.slice(start, start + LIMITS.wrongAnswers + 1)) {
    const star = line.text.startsWith("*") ? 1 : 0;
    const label = questionLabel(line.text.slice(star));
    if (label?.number !== options.length + 1 || label.style !== style) break;
    if (holdsQuestionMark(line.text) || (line.afterGap && options.length > 0)) break;
    options.push(optionOf(line, options.length, star + label.length));
  }
  const next = lines[start + options.length]?.text ?? "";
  if (options.length < 2) return [];
  if (firstIndexIn(next) === 0) return block.label ? options : [];
  const isAsked = !!block.label || asks(block.body.at(-1)?.text ?? "");
  const isKeyNext = fieldOf(next)?.name === "answer" || /^[a-h1-8]$/i.test(next);
  const isAnswered = isKeyNext || options.some((each) => each.isTicked);
  const isMarked = options.filter((each) => each.marks).length === 1;
  const standsApart = !!block.label && block.label.style !== style;
  return standsApart || (isAsked && (isAnswered || isMarked)) ? options : [];
}
