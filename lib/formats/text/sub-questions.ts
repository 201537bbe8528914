import { shareOf } from "@/lib/formats/counting";
import { beginBlock } from "./block";
import type { Block, ListedAnswer } from "./block";
import { holdsQuestionMark, isTask } from "./labels";
import type { Line } from "./line";
import { withoutMarks } from "./marks";
import { optionsOn } from "./options";
import type { Option } from "./options";

/** The answers of "a) Paris b) Rome", by the place of their letters. */
function answersIn(lines: Line[]): Map<number, Line> {
  const options = lines.flatMap((line) => optionsOn(line));
  return new Map(options.flatMap(({ index, lines: [line] }) => (line ? [[index, line]] : [])));
}

function isQuestion({ text, lines }: Option): boolean {
  const hasMarks = lines.some((line) => withoutMarks(line).marks);
  return holdsQuestionMark(text) || hasMarks || /_{3}|=$/.test(text) || isTask(text);
}

/** Lettered parts that each ask something are questions of their own, which share an opening. */
export function withPartsApart(block: Block): Block[] {
  const { options, head, listed, key = [] } = block;
  if (options.length < 2 || options.some((option) => option.isTicked || !option.label))
    return [block];
  const given = listed ? [...listed.key, ...listed.notes] : [...key, ...block.tail];
  const answers = answersIn(given);
  const isAnsweredInParts = answers.size === options.length;
  const isStem = !head.some(({ text }) => holdsQuestionMark(text));
  const asksInParts = given.length === 0 && isStem && shareOf(options, isQuestion) > 0.7;
  if (!isAnsweredInParts && !asksInParts) return [block];
  return options.flatMap(({ index, lines: [first, ...more] }, at): Block[] => {
    if (!first) return [];
    const part = beginBlock(first, undefined);
    const answer = answers.get(index);
    const own: ListedAnswer | undefined = answer && {
      key: [answer],
      notes: [],
      isMiscounted: listed?.isMiscounted ?? false,
    };
    const { label, isInStep, picture, lostPicture, notes, details } = block;
    const shared = { label, isInStep, picture, lostPicture, stem: head };
    const numbers = new Set([first, ...more].map(({ number }) => number));
    const others = new Set(options.flatMap(({ lines }) => lines.map(({ number }) => number)));
    const lines = block.lines.filter(
      ({ number }) => numbers.has(number) || (at === 0 && !others.has(number)),
    );
    const rest = at === options.length - 1 && { notes, details, tail: answer ? [] : block.tail };
    return [{ ...part, ...shared, ...rest, lines, head: [...part.head, ...more], listed: own }];
  });
}
