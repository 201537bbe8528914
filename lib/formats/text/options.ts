import { asLatin, indexOfLetter, LETTER } from "./labels";
import { LABEL_SHIFT, marksOn, sliceOf } from "./line";
import type { Line } from "./line";
import { RIGHT, WRONG } from "./words";

export interface Option {
  /** The place that its letter gives it, from 0. */
  index: number;
  label: string;
  text: string;
  /** Where its words stand. */
  lines: Line[];
  isTicked: boolean;
  marks: number;
  hasPicture: boolean;
}

const TICK = "(?:[✓✔✅☑☒]\\ufe0f?|\\[[xX*✓]\\]|\\([xX*]\\)(?= ))";
const BULLET = /^(?:[-•◦▪●○–] |\* (?=\[)|[•◦▪●○☐□]|\[ ?\]|\( \)){1,2}/;
const TICK_BEFORE = new RegExp(`^(?:${TICK}|\\*(?=[^*])(?!.*\\*$))`, "u");
const TICK_AFTER = new RegExp(
  `(?:${TICK}|(?<=[^*])\\*{1,3}|(?<=\\p{L}{3}) (?:\\+|\\(\\+\\))|[([]${RIGHT}(?: answer| svar)?!?[)\\]]|(?: [-–—]|<-{1,3}|←) ?${RIGHT}(?: answer| svar)?|<-{1,3}|←)$`,
  "iu",
);
const CROSS = new RegExp(`^[✗✘❌] ?| ?(?:[✗✘❌]|[([]${WRONG}[)\\]]| [-–—] ${WRONG})$`, "iu");
/** An option's letter (group 2), after any bullet and any tick (group 1). */
const LABEL = `(?:[-•] |option |choice |alternativ )?((?:[*+=]|${TICK}) {0,3}|[$#@!^](?=\\p{L}[.)] )|\\[ \\] |☐ ?)?[(\\[（]?(${LETTER})`;
const FIRST = new RegExp(
  `^${LABEL}(?:\\.?[)\\]）]|\\.(?!\\p{L}\\.)|[:：、．\\t]|/ | ?[-–] | \\)|(?<=[①-⑤]))`,
  "iu",
);
/** Matches a later label on a line. A tick followed by a space belongs to the option before. */
const LATER = new RegExp(
  `(?<=\\s)(?![*+=✓✔✅☑☒]\\ufe0f? )${LABEL}(?:\\.?[)）]|[.:、．]|(?<=[①-⑤]))`,
  "giu",
);
const LONGEST_ROW = 4000;

/** An option without a letter, or what follows the letter. */
export function optionOf(line: Line, index: number, labelLength = 0): Option {
  const label = sliceOf(line, 0, labelLength);
  const words = sliceOf(line, labelLength);
  const unbulleted = labelLength ? words.text : words.text.replace(BULLET, "").trim();
  const plain = unbulleted.replace(CROSS, "") || unbulleted;
  const before = TICK_BEFORE.exec(plain)?.[0] ?? "";
  // A lone "*" or "✓" is an option's text, but a lone box has its text below it.
  const isOnlySign = before === plain && !(labelLength === 0 && /^- \[/.test(line.text));
  // In "a*b*" or "*word*" the stars belong to the text.
  const found = TICK_AFTER.exec(plain.slice(-40))?.[0] ?? "";
  const isOwnStar = found.startsWith("*") && plain.indexOf("*") < plain.length - found.length;
  const after = isOwnStar || found === plain || before === plain ? "" : found;
  const letter = sliceOf(label, 0, Math.max(1, label.text.length - 1));
  return {
    index,
    label: label.text,
    text: isOnlySign ? plain : plain.slice(before.length, plain.length - after.length).trim(),
    lines: [words],
    isTicked: (!!before && !isOnlySign) || !!after || /[*+=$#@!^✓✔✅☑☒xX]/u.test(label.text),
    marks: marksOn(words) | (marksOn(letter) << LABEL_SHIFT),
    hasPicture: !!(line.picture ?? line.lostPicture),
  };
}

/** The place of the option with which a line begins, or -1. */
export function firstIndexIn(text = ""): number {
  const letter = FIRST.exec(text)?.[2];
  return letter ? indexOfLetter(letter) : -1;
}

/** Whether a line begins with a box to tick, empty or not. */
export function isBoxed(text: string): boolean {
  return /^(?:[-*] )?(?:\[[ xX✓]?\](?!\()|[☐□☑☒]|\([ xX*]\) )/.test(text);
}

export function boxesOn(line: Line): Line[] {
  const later = [...line.text.slice(0, LONGEST_ROW).matchAll(/(?<=[^-*\s]\s{1,40})[☐□☑☒]/g)];
  const starts = [0, ...later.map(({ index }) => index)];
  return starts.map((start, at) => sliceOf(line, start, starts[at + 1]));
}

/** The options of a list whose letters were typed on two keyboards, with the letter that is due. */
export function inStep(option: Option, due: number): Option {
  const letter = /\p{L}(?=\P{L}*$)/u.exec(option.label)?.[0] ?? "";
  return letter && indexOfLetter(asLatin(letter)) === due ? { ...option, index: due } : option;
}

/** The lettered options on a line. The next line helps to show that "A. John B. Watson" is one. */
export function optionsOn(line: Line, next?: Line): Option[] {
  const first = FIRST.exec(line.text);
  if (!first?.[2]) return [];
  const isCapital = (letter: string): boolean => letter !== letter.toLowerCase();
  const found = [{ at: 0, length: first[0].length, index: indexOfLetter(first[2]) }];
  let isSure = false;
  for (const later of line.text.slice(0, LONGEST_ROW).matchAll(LATER)) {
    const [label, , letter = ""] = later;
    const last = found.at(-1);
    if (!last || later.index <= last.at + last.length + 1) continue;
    const index = indexOfLetter(letter);
    const isSetApart = /\t|\s\s/.test(line.text.slice(later.index - 2, later.index));
    const follows = index === last.index + 1 || (isSetApart && index === last.index + 2);
    if (!follows || isCapital(letter) !== isCapital(first[2])) continue;
    if (index === firstIndexIn(next?.text)) continue;
    isSure ||=
      isSetApart ||
      !/[\s\w]/.test(line.text.charAt(later.index + label.length)) ||
      !label.endsWith(".") ||
      !isCapital(letter);
    found.push({ at: later.index, length: label.length, index });
  }
  const pairsUp = found[0]?.index === 2 || firstIndexIn(next?.text) === 2;
  const kept = isSure || pairsUp || found.length > 2 ? found : found.slice(0, 1);
  return kept.map(({ at, length, index }, place) =>
    optionOf(sliceOf(line, at, kept[place + 1]?.at), index, length),
  );
}

/** Where options begin on the line of their question, if they do. */
export function startOfOptions(line: Line, next?: Line): number | undefined {
  const at = /(?<=\s)\*?\(?[aA][.):]/.exec(line.text)?.index;
  if (at === undefined || firstIndexIn(next?.text) === 0) return undefined;
  const count = optionsOn(sliceOf(line, at), next).length;
  return count > 1 || firstIndexIn(next?.text) === 1 ? at : undefined;
}

/** The options that follow "Options:" on its own line, lettered or parted by a sign. */
export function optionsListed(whole: Line): Option[] {
  const line = { ...whole, marks: "" };
  const lettered = optionsOn(line);
  if (lettered.length > 0) return lettered;
  const sign = [/", ?"/, /\|/, /;/, / \/ /].find((each) => each.test(line.text)) ?? /, /;
  const isQuoted = /^".*", ?"/.test(line.text.slice(0, LONGEST_ROW));
  const list = isQuoted ? line.text.replace(/^"|"\.?$/g, "") : line.text;
  const texts = list.split(sign, LONGEST_ROW).filter((text) => text.trim());
  let end = 0;
  const pieces = texts.map((text) => {
    const start = line.text.indexOf(text, end);
    end = start + text.length;
    return sliceOf(line, start, end);
  });
  return pieces.length < 2 ? [] : pieces.map((piece, index) => optionOf(piece, index));
}
