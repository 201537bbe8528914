import { shareOf } from "@/lib/formats/counting";
import { beginBlock } from "./block";
import type { Block } from "./block";
import { answerIn } from "./key-answer";
import { PART_LETTER } from "./key-entries";
import type { KeyEntry } from "./key-entries";
import { holdsQuestionMark, indexOfLetter, isTask } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { withoutMarks } from "./marks";
import { optionsOn } from "./options";
import type { Option } from "./options";

/** The answers of "a) Paris b) Rome", by the place of their letters, each with the lines below it. */
function answersIn(lines: Line[]): Map<number, KeyEntry> {
  const answers = new Map<number, KeyEntry>();
  let last: KeyEntry | undefined;
  for (const line of lines) {
    const parts = partsOn(line, answers.size).filter(([index]) => !answers.has(index));
    if (parts.length === 0) last?.more.push(line);
    for (const [index, answer] of parts) answers.set(index, (last = { answer, more: [] }));
  }
  return answers;
}

/** A letter with no sign after it, as in "b joule", counts only where it is due. */
function partsOn(line: Line, due: number): [number, Line][] {
  const tidied = (words: Line): Line =>
    sliceOf(words, words.text.startsWith("|") ? 1 : 0, /[,;]$/.test(words.text) ? -1 : undefined);
  const lettered = optionsOn(line).flatMap(({ index, lines }) =>
    lines.map((words): [number, Line] => [index, tidied(words)]),
  );
  const [label, letter = ""] = PART_LETTER.exec(line.text) ?? [];
  const isDue = lettered.length === 0 && !!label && indexOfLetter(letter) === due;
  return isDue ? [[due, sliceOf(line, label.length)]] : lettered;
}

/** The answers of an entry that goes through the parts, and does not pick or repeat options. */
function listedParts(
  { listed, options }: Block,
  asksInParts: boolean,
): Map<number, KeyEntry> | undefined {
  const written = listed?.written.filter(({ text }) => text) ?? [];
  if (!PART_LETTER.test(written[0]?.text ?? "")) return undefined;
  const answers = answersIn(written);
  const repeats = options.some(({ index, text }) =>
    answers.get(index)?.answer.text.startsWith(text),
  );
  const fits = [...answers.keys()].every((at) => options.some(({ index }) => index === at));
  return !repeats && fits && answers.size > (asksInParts ? 0 : 1) ? answers : undefined;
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
  const isStem = !head.some(({ text }) => holdsQuestionMark(text));
  const asksInParts = isStem && shareOf(options, isQuestion) > 0.7;
  const inKey = listedParts(block, asksInParts);
  const answers = inKey ?? answersIn(given);
  const isWhole = answers.size === options.length;
  if (!inKey && !isWhole && !(asksInParts && given.length === 0)) return [block];
  return options.flatMap(({ index, lines: [first, ...more] }, at): Block[] => {
    if (!first) return [];
    const part = beginBlock(first, undefined);
    const answer = answers.get(index);
    const isMiscounted = !isWhole || !!listed?.isMiscounted;
    const own = answer && {
      ...answerIn({ ...answer, isCoded: listed?.isCoded }, part),
      isMiscounted,
    };
    const { label, isInStep, picture, lostPicture, notes, details } = block;
    const shared = { label, isInStep, picture, lostPicture, stem: head };
    const numbers = new Set([first, ...more].map(({ number }) => number));
    const others = new Set(options.flatMap(({ lines }) => lines.map(({ number }) => number)));
    const lines = block.lines.filter(
      ({ number }) => numbers.has(number) || (at === 0 && !others.has(number)),
    );
    const rest = at === options.length - 1 && {
      notes,
      details,
      tail: answer && !listed ? [] : block.tail,
    };
    return [{ ...part, ...shared, ...rest, lines, head: [...part.head, ...more], listed: own }];
  });
}
