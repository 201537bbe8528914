import { asks, holdsQuestionMark, isBlank, isTask } from "./labels";
import { marksOn, sliceOf } from "./line";
import type { Line } from "./line";
import { isSentence } from "./parting";
import { COMMAND, FORM_FIELD, TRUTHS } from "./words";

/** A question and its answer on one line. */
export interface Divided {
  text: Line;
  key: Line;
  keywords?: Line[];
  fit: number;
}

/** Finds an answer on its question's own line, in one way. */
export type Divider = (line: Line) => Divided | undefined;

/** The fit of an answer that could as well be a part of its question. */
export const UNSURE = 0.6;

const TRUTH = `(?:${TRUTHS.flat().join("|")})`;
const EITHER_TRUTH = new RegExp(
  `^[(\\[]?(?:${TRUTH}|t|yes|ja) ?(?:\\/|or|eller|\\s) ?(?:${TRUTH}|f|no|nei)[)\\]]?[?:.]?`,
  "iu",
);
const ONLY_A_PROMPT = new RegExp(
  `^(?:(?:${COMMAND}|translate|simplify|oversett)(?: \\p{L}+)?|${FORM_FIELD})$`,
  "iu",
);
const QUESTION_END = /^.*(?:[?؟]["”»]?(?=[\s(\p{L}])|？)/su;
/** Room to write in, a dash or an arrow, between a question and its answer. */
const JOINT = /^(?:[\s_.…]*_{2}[\s_.…]*|\.{4,}|…{2,})?\s*(?:[-–—:=]{1,3}>?\s|[–—→⇒])?/;
const BRACKETED = /[([]([^()[\]]+)[)\]]\.?$/;
const GAP = /___|…|\.{4}/;

function divided(line: Line, end: number, from: number, fit = 1, to?: number): Divided | undefined {
  const [text, key] = [sliceOf(line, 0, end), sliceOf(line, from, to)];
  const isPrompt = EITHER_TRUTH.exec(key.text)?.[0] === key.text || ONLY_A_PROMPT.test(text.text);
  const isAnswer = !isBlank(key.text) && !asks(key.text) && !isPrompt && !/___/.test(key.text);
  return text.text && isAnswer ? { text, key, fit } : undefined;
}

/** The mark in «"Why me?" is sung by whom» ends a quotation, and the sentence goes on. */
function withoutQuotedMarks(text: string): string {
  return text.replace(/\?(?=["”»] \p{Ll}+ \p{L})/gu, " ");
}

/** Whether dots before these words are a gap in a sentence, rather than a leader to its answer. */
function followsGap(rest: string): boolean {
  return /^\s*\(/.test(rest) || (/[.!]$/.test(rest) && /^\s*(?:\p{Ll}|\S+ \S+ \S)/u.test(rest));
}

/** Where the last question on the line ends, with any instructions after it, or -1. */
function endOfAsking(line: Line): number {
  const text = withoutQuotedMarks(line.text);
  const asked = QUESTION_END.exec(text)?.[0];
  if (!asked || EITHER_TRUTH.exec(asked)?.[0] === asked) return -1;
  let end = asked.length;
  for (;;) {
    const more = /^\s*(?:\([^()]*\)|[^.]*\.(?=\s|$)|.*$)/.exec(text.slice(end))?.[0] ?? "";
    if (!isTask(more.trim())) return end;
    end += more.length;
  }
}

/** The place after the last full stop that is not an abbreviation's, or -1. */
function endOfStatement({ text }: Line): number {
  if (!/[.!。]["”]?\s/.test(text)) return -1;
  const stops = [...text.matchAll(/(\S{0,4})[.!。]["”]?(?=\s+\S)/g)];
  const stop = stops.findLast(
    ({ 0: all, 1: word = "", index }) =>
      !/^(?:\p{Lu}\p{L}?|Mrs|e\.g|i\.e|f\.e|ca|vs)$/u.test(word) &&
      !(/(?:\.\.|…)$/.test(word) && followsGap(text.slice(index + all.length))),
  );
  return stop ? stop.index + stop[0].length : -1;
}

/** "What is the capital of Peru? Lima", or "Name the largest planet. Jupiter". */
export const afterSentence: Divider = (line) => {
  const asked = endOfAsking(line);
  const end = asked < 0 ? endOfStatement(line) : asked;
  if (end < 0) return undefined;
  const rest = line.text.slice(end);
  const from = end + (JOINT.exec(rest)?.[0].length ?? 0);
  const found = divided(line, end, from);
  if (!found || BRACKETED.exec(found.key.text)?.index === 0) return undefined;
  if (asked >= 0) return /^\(/.test(found.key.text) ? { ...found, fit: UNSURE } : found;
  if (isTask(found.key.text) || EITHER_TRUTH.test(found.key.text)) return undefined;
  const isSetTask = isTask(found.text.text) || GAP.test(found.text.text);
  const isJoined = /[-–—:=→]/.test(line.text.slice(end, from));
  return { ...found, fit: isSentence(found.key) && !isJoined ? (isSetTask ? UNSURE : 0.3) : 0.9 };
};

/** Finds the answer after a sign. With the sign twice on a line, either could be the one. */
function bySign(sign: RegExp, suits: (found: Divided) => boolean = () => true): Divider {
  return (line) => {
    const [first, another] = line.text.matchAll(sign);
    const fit = another ? UNSURE : 1;
    const found = first && divided(line, first.index, first.index + first[0].length, fit);
    return found && suits(found) ? found : undefined;
  };
}

/** After a question mark, a sign is either a joint or a part of the answer. */
const hasNoQuestionMark = ({ text }: Divided): boolean =>
  !holdsQuestionMark(withoutQuotedMarks(text.text));

export const afterTab = bySign(/\t[\t ]*/g);

export const afterArrow = bySign(
  /\s(?:=>|-{1,2}>|[→⇒➔])\s/g,
  ({ text }) => !/(?:^|\s)\S+ \+ \S+$/.test(text.text.slice(-40)) || /\d \+ \d+$/.test(text.text),
);

export const afterDash = bySign(
  /(?<![\d)]) [-–—]{1,3} |(?<=[\d)]) [-–—]{1,3} (?![\d(])|(?<=\p{L})—(?=[\p{L}\d])/gu,
  hasNoQuestionMark,
);

export const afterColon = bySign(
  /: /g,
  (found) =>
    hasNoQuestionMark(found) && !EITHER_TRUTH.test(found.text.text) && !isTask(found.text.text),
);

/** "Name the red planet*Mars*the planet Mars", as chat programs keep their trivia. */
export const afterStar: Divider = (line) => {
  const end = line.text.search(/(?<=\p{L}{2}|[?.)"]|\d{4})[*`](?=[\p{L}\d])/u);
  const asked = line.text.slice(0, Math.max(0, end));
  if (asked.split(" ", 3).length < 3 || /[*`]/.test(asked)) return undefined;
  const piece = line.text[end] === "*" ? /[^*]+/g : /[^`]+/g;
  const [first, ...keywords] = Array.from(line.text.matchAll(piece), ({ index, 0: words }) =>
    sliceOf(line, index, index + words.length),
  ).slice(1);
  const found = first && divided(line, end, end + 1, 1, end + 1 + first.text.length);
  return found && { ...found, keywords };
};

/** "7 × 8 = 56" or "dog = hund", but not an equation that is to be solved. */
export const afterEquals: Divider = (line) => {
  const [left = "", right, more] = line.text.split("=", 3);
  if (
    right === undefined ||
    more !== undefined ||
    right.startsWith(">") ||
    holdsQuestionMark(line.text)
  )
    return undefined;
  const isSum =
    /[\d)½¼¾²³%] ?$/.test(left) &&
    !/_|□|\d\p{L}(?! ?\d)|(?:^|\s)[a-wyz](?!\p{L})|(?<!\d ?)\bx\b/u.test(left);
  const isPair = /\p{L}{2} $/u.test(left) && !/[+*^]/.test(left);
  if (!isSum && !isPair) return undefined;
  return divided(line, left.length + (isSum ? 1 : 0), left.length + 1);
};

/** "Bees make ____. (honey)". Brackets may also hold a hint, a choice or the marks. */
export const inBrackets: Divider = (line) => {
  const found = BRACKETED.exec(line.text);
  const before = line.text.slice(0, found?.index).trimEnd();
  if (!found || before.length === found.index || isTask(found[0])) return undefined;
  const asked = endOfAsking(line);
  if (asked >= 0 && asked < before.length) return undefined;
  const [, inside = ""] = found;
  if (GAP.test(before) && /\/| or |, /.test(inside)) return undefined;
  const isHint =
    /(?:_|\.{4}|……)$/.test(before) || /^(?:\d|10)$|^(?:hint|e\.g|in |to )/i.test(inside);
  const from = found.index + 1;
  return divided(line, found.index, from, isHint ? UNSURE : 1, from + inside.length);
};

/** An answer in bold or in colour, at the end of a plain question. */
export const markedEnd: Divider = (line) => {
  const { text, marks } = line;
  const mark = marks.charCodeAt(text.replace(/[.\s]+$/, "").length - 1) & ~marks.charCodeAt(0);
  if (!mark) return undefined;
  let from = text.length - 1;
  while (marks.charCodeAt(from - 1) & mark || text[from - 1] === " ") from -= 1;
  const end = text.slice(0, from).replace(/\s*[-–—:=]$/, "").length;
  const isSetOff = /[?.:=–—-]$/.test(text.slice(0, from));
  return divided(line, end, from, isSetOff ? 1 : UNSURE);
};

const BOTH_TRUTHS = `[(\\[]?(${TRUTH})( ?\\/ ?| (?:or|eller|oder|ou|o) |\\s+)(${TRUTH})[)\\]]?`;
const TRUTHS_AT_END = new RegExp(
  `(?<=[.!?:]\\s{1,40}|\\t|\\s(?=[(\\[]))${BOTH_TRUTHS}[.?]?$`,
  "iu",
);
const TRUTHS_AT_START = new RegExp(`^${BOTH_TRUTHS}[?:]`, "iu");

/** The two choices of a statement that begins or ends with "True / False". */
export function truthsOffered(text: string): string[] | undefined {
  const [, one, , other] = TRUTHS_AT_START.exec(text) ?? TRUTHS_AT_END.exec(text.slice(-80)) ?? [];
  const offered = `${one}/${other}`.toLowerCase();
  return TRUTHS.find((pair) => pair.join("/").toLowerCase() === offered);
}

/** "Bats are birds. True / False", with one of the two in bold or in colour. */
export const markedTruth: Divider = (line) => {
  const found = line.marks ? TRUTHS_AT_END.exec(line.text) : null;
  if (!found) return undefined;
  const [all, one = "", between = "", other = ""] = found;
  const from = found.index + all.indexOf(one);
  const later = from + one.length + between.length;
  const words = [
    sliceOf(line, from, from + one.length),
    sliceOf(line, later, later + other.length),
  ];
  const text = sliceOf(line, 0, found.index);
  const [key, another] = words.filter((word) => marksOn(word) & ~marksOn(text));
  return key && !another ? { text, key, fit: 1 } : undefined;
};

/** What parts a statement from the "True" or "F" that follows it. */
const SAID_TRUTH = new RegExp(
  `(?:(?<=[.!?]["”]?)\\s+|\\t+|\\s[-–—=→>:]{1,3}\\s|\\s(?=[(\\[]))(?:[-–—=→>]{1,3}\\s)?[(\\[]?(?=(?:${TRUTH}|[TF](?=[)\\]]?$))(?:[)\\]]?\\.?$|[.,;:!]\\s|\\s[-–—(]))`,
  "giu",
);

/** "Bats are birds. False", which needs no pattern to be believed. */
export const truthAtEnd: Divider = (line) => {
  const [found] = line.text.matchAll(SAID_TRUTH);
  if (!found) return undefined;
  const from = found.index + found[0].length;
  const to = /[([]$/.test(found[0]) ? line.text.slice(from).search(/[)\]]\.?$/) + from : undefined;
  const said = divided(line, found.index, from, 1, to !== undefined && to > from ? to : undefined);
  const mayBeSymbol =
    said?.key.text.length === 1 && (asks(said.text.text) || /[tf]/.test(said.key.text));
  return mayBeSymbol ? undefined : said;
};
