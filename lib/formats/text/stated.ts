import { foldText } from "@/lib/quiz/text";
import { markedTruth, truthAtEnd } from "./beside";
import type { Block } from "./block";
import { cluesOf, mayBeHeading } from "./clues";
import { besideBy } from "./habits";
import { LETTER } from "./labels";
import { sliceOf, textOf } from "./line";
import type { Line } from "./line";
import type { Option } from "./options";
import { isSentence } from "./parting";
import type { HeadLines, Parting } from "./parting";
import { optionsNamed } from "./right-option";
import { bareOptions, mayBeOptions, withoutLetters } from "./unlettered";

const UNKNOWN_LABEL = /^[\p{L}\p{M} ]{2,25}: ?/u;
const NAMES_OPTION = new RegExp(
  `^(?:[(\\[]?${LETTER}(?:[)\\].]|$|\\s[-–—:])|\\d$|[A-E]{2,4}$|${LETTER}(?:, ?${LETTER})+$)`,
  "iu",
);

/** Parts a block whose labels, ticks or key say what its answer is, whatever the other blocks do. */
export function statedIn(
  block: Block,
  head: HeadLines,
  starsAreTicks: boolean,
): Parting | undefined {
  const key = block.key?.length ? block.key : block.listed?.key;
  if (block.options.length > 1) return withOptions(block, key?.length ? key : undefined);
  if (block.options.length === 1) return withOneOption(block, key);
  const told = block.head.filter((line) => line.told === "answer");
  if (told.length > 0) {
    const [text, others] = [
      head.text,
      [...head.under, ...head.beyond].filter((line) => !line.told),
    ];
    const areWrong =
      block.wrong.length === 0 && others.length > 1 && !others.some((line) => line.afterGap);
    const options = areWrong ? bareOptions([...told.slice(0, 1), ...others]) : undefined;
    const ticked = options?.map((option, at) => ({ ...option, isTicked: at === 0 }));
    return ticked
      ? { text, options: ticked, fit: 1 }
      : { text, key: told.slice(0, 1), keywords: told.slice(1), rest: others, fit: 1 };
  }
  if (key?.length) return withKey(block, head, key);
  return (
    withTicks(head, starsAreTicks) ??
    besideBy(markedTruth)(head, 0) ??
    besideBy(truthAtEnd)(head, 0)
  );
}

function afterAnswer(tail: Line[]): Pick<Parting, "notes" | "rest"> {
  const isNote = (line: Line): boolean =>
    !line.afterGap &&
    !cluesOf(line).field &&
    cluesOf(line).option < 0 &&
    (isSentence(line) || !!line.isCode || !mayBeHeading(line)) &&
    !cluesOf(line).holdsQuestion;
  const end = tail.findIndex((line) => !isNote(line));
  const notes = end < 0 ? tail : tail.slice(0, end);
  return { notes, rest: tail.slice(notes.length) };
}

function withOptions(block: Block, given: Line[] | undefined): Parting {
  const { head: text, tail } = block;
  const options = withoutLetters(block.options);
  if (given) {
    // Numbered statements are part of the question, unless the answer picks one.
    const areStatements = !options.some(
      ({ label }) =>
        cluesOf({ number: 0, text: `${label} x`, marks: "" }).option >= 0 && !/^\(?i/i.test(label),
    );
    const isNamed = optionsNamed(textOf(given, " "), options, 1).right.length === 1;
    const statements = block.lines.filter(({ number }) =>
      options.some(({ lines }) => lines[0]?.number === number),
    );
    if (areStatements && !isNamed && /^\(?[i1]/i.test(options[0]?.label ?? ""))
      return { text: [...text, ...statements], key: given, ...afterAnswer(tail), fit: 1 };
    return { text, options, key: given, ...afterAnswer(tail), fit: 1 };
  }
  const below = tail[0] && keyBelow(tail[0], options);
  if (below) return { text, options, key: [below], ...afterAnswer(tail.slice(1)), fit: 1 };
  return {
    text,
    options,
    ...keyInMargin(options),
    ...keyFilledIn(text),
    ...afterAnswer(tail),
    fit: 1,
  };
}

/** A line under the options that names one, even after a label in an unknown language. */
function keyBelow(line: Line, options: Option[]): Line | undefined {
  const unlabelled = sliceOf(line, UNKNOWN_LABEL.exec(line.text)?.[0].length ?? 0);
  return [line, unlabelled].find(
    ({ text }) =>
      (NAMES_OPTION.test(text) ||
        options.some((option) => foldText(option.text) === foldText(text))) &&
      optionsNamed(text, options, 1).right.length > 0,
  );
}

/** The right letter may be tabbed out to the margin, after the last option. */
function keyInMargin(options: Option[]): Partial<Parting> | undefined {
  const last = options.at(-1);
  const line = last?.lines.at(-1);
  if (!last || !line || !/\t[A-H]$/.test(last.text.slice(-2))) return undefined;
  const shorter = { ...last, text: last.text.slice(0, -1).trim(), lines: [sliceOf(line, 0, -1)] };
  return { options: options.with(-1, shorter), key: [sliceOf(line, line.text.length - 1)] };
}

/** The right letter may be filled in where the pupil would write it. */
function keyFilledIn(text: Line[]): Partial<Parting> | undefined {
  const last = text.at(-1);
  const [filled, letter = ""] =
    /[(（[] ?([A-E]) ?[)）\]][。.]?$/.exec(last?.text.slice(-8) ?? "") ?? [];
  if (!last) return undefined;
  if (!filled) return keyInGap(text, last);
  const at = last.text.lastIndexOf(letter);
  return {
    text: text.with(-1, sliceOf(last, 0, -filled.length)),
    key: [sliceOf(last, at, at + 1)],
  };
}

/** Chinese tests have brackets for a gap, anywhere in the sentence. */
function keyInGap(text: Line[], last: Line): Partial<Parting> | undefined {
  const [gap, another] = last.text.matchAll(
    /(?<=（ {0,4}|\p{sc=Han}\( {0,4})[A-E]{1,5}(?= {0,4}[)）])/gu,
  );
  if (!gap || another) return undefined;
  const end = gap.index + gap[0].length;
  const emptied = last.text.slice(0, gap.index) + " ".repeat(gap[0].length) + last.text.slice(end);
  const isKey = gap[0].length === 1 || end > last.text.length - 6;
  return isKey
    ? { text: text.with(-1, { ...last, text: emptied }), key: [sliceOf(last, gap.index, end)] }
    : undefined;
}

/** "A: Mars" under "Q:" is the answer, and so is the only option that a key names. */
function withOneOption({ head: text, options, lines, tail }: Block, key?: Line[]): Parting {
  const [only] = options;
  const isNamed = !key?.length || optionsNamed(textOf(key, " "), options, 1).right.length > 0;
  // The "A." of "A. A. Milne" is an initial, not an option's letter.
  const isInitial = only?.label === "A." && /^\p{Lu}\. /u.test(only.text);
  const whole = lines.filter(({ number }) => number === only?.lines[0]?.number);
  const own = isInitial && whole[0] !== lines[0] ? whole : only?.lines;
  const { notes, rest = [] } = afterAnswer(tail);
  return {
    text,
    key: isNamed ? own : key,
    notes,
    rest: isNamed ? rest : [...whole, ...rest],
    fit: 1,
  };
}

function withKey(block: Block, { text, under, beyond }: HeadLines, key: Line[]): Parting {
  const { notes, rest = [] } = afterAnswer(block.tail);
  const said = textOf(key, " ");
  const options = bareOptions(under);
  const namesOne =
    /^[a-h]$/i.test(said) || options.some((option) => foldText(option.text) === foldText(said));
  const isRecord = /^\d$/.test(said) && block.lines.some((line) => line === key[0]);
  const isCounted =
    /^\d$/.test(said) &&
    under.length >= Math.max(3, Number(said)) &&
    mayBeOptions(under) &&
    !/[;={}]/.test(textOf(under));
  if (options.length > 1 && (namesOne || isRecord || isCounted))
    return { text, options, key, notes, rest: [...beyond, ...rest], fit: 1 };
  // Where the answer stands elsewhere, nothing closes the question, and a heading may follow it.
  const after = [...under, ...beyond];
  const isOutside = (line: Line): boolean =>
    !!line.afterGap || (after.length === 1 && mayBeHeading(line));
  const end = block.key?.length ? -1 : after.findIndex(isOutside);
  const outside = end < 0 ? [] : after.slice(end);
  return {
    text: block.head.slice(0, block.head.length - outside.length),
    key,
    notes,
    rest: [...outside, ...rest],
    fit: 1,
  };
}

function withTicks(
  { text, under, beyond }: HeadLines,
  starsAreTicks: boolean,
): Parting | undefined {
  const [first, ...others] = under;
  // Where stars mark what is right, a list in which every line has one holds the accepted answers.
  if (first && starsAreTicks && under.every((line) => /^\*\s/.test(line.text))) {
    const keywords = others.map((line) => sliceOf(line, 1));
    return { text, key: [sliceOf(first, 1)], keywords, rest: beyond, fit: 1 };
  }
  const last = under.at(-1);
  const endsInRemark =
    under.length > 2 &&
    !!last &&
    isSentence(last) &&
    UNKNOWN_LABEL.test(last.text) &&
    !under.slice(0, -1).some(isSentence);
  const options = bareOptions(endsInRemark ? under.slice(0, -1) : under);
  if (options.length < 2 || !options.some((option) => option.isTicked)) return undefined;
  return { text, options, notes: endsInRemark ? [last] : [], rest: beyond, fit: 1 };
}
