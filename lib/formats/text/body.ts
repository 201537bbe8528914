import { shareOf } from "@/lib/formats/counting";
import { foldText } from "@/lib/quiz/text";
import type { Block } from "./block";
import { asks, holdsQuestionMark } from "./labels";
import type { Line } from "./line";
import { optionOf } from "./options";
import type { Option } from "./options";
import { withKeyInMargin, withRomanOptions, withStarredAnswers } from "./rare-marks";
import { unlettered } from "./unlettered";

/** A question whose wording has been told apart from its answer and its options. */
export interface Parted {
  block: Block;
  text: string;
  options: Option[];
  key?: string;
  /** Lines after the question that are neither its answer nor its options. */
  unused?: Line[];
}

const POINTS =
  /^[([]?\d[\d.,]{0,4} ?(?:p|pts?|points?|marks?|poeng|điểm|punkte?|puntos?)\.?[)\]]?$/i;
const BLANK = /^[_.…\s]*$/;
/** What may stand between a question and its answer when there is no question mark to go by. */
const DIVIDERS = [
  /^(.*)\t(.+)$/,
  /^(.*[.!]) [([]?(true|false|sant|usant|[tf])[)\]]?\.?$/i,
  /^(.*[\d)] ?=)([^=>]+)$/,
  /^(.*) (?:[-–—]{1,3}(?! \d{1,9} ?=?$(?<=\d [-–] \d{1,9} ?=?))|=>?|->|→) (.+)$/,
  /^(.*) [([]([^()[\]]+)[)\]]\.?$/,
  /^(.*): (.+)$/,
  /^(.*[.!]) ([^.]+)$/,
];
/** A sentence that tells the pupil what to do is part of the question, and never its answer. */
const INSTRUCTION =
  /^ ?(?:Give|Name|Explain|Describe|List|State|Write|Show|Justify|Calculate|Answer in|Round to|Oppgi|Nevn|Forklar|Beskriv|Skriv|Begrunn|Regn ut|Gi) (?:the|an?|one|two|three|your|why|how|it|down|in|e[nt]t?|to|tre|svaret|hv\p{L}+|de[nt]?)\b[^.?]{0,200}\./u;
const GAP = /___/;
const LONGEST_LINE = 3000;

const joined = (lines: Line[]): string => lines.map((line) => line.text).join("\n");

export function partedAll(blocks: Block[]): Parted[] {
  const starsAreTicks = blocks.some(({ options }) =>
    options.some(({ label }) => /^\*\S/.test(label)),
  );
  const all = blocks
    .map(withRomanOptions)
    .map(withKeyInMargin)
    .map((block) => parted(starsAreTicks ? withStarredAnswers(block) : block));
  const open = all.filter(({ key, options, block }) => block.label && !key && options.length === 0);
  const isRare = open.length < all.length / 2;
  for (const [rank, divider] of DIVIDERS.entries()) {
    const split = ({ text }: Parted): string[] =>
      text.length > LONGEST_LINE || asks(text) ? [] : (divider.exec(text)?.slice(1) ?? []);
    // The weaker dividers count only if most questions use them, or after an instruction or a gap.
    const isHabit = !isRare && shareOf(open, (each) => split(each).length > 0) > 0.6;
    for (const each of open) {
      if (rank > 3 && !isHabit && !INSTRUCTION.test(each.text) && !GAP.test(each.text)) continue;
      const [text, key] = each.key ? [] : split(each);
      if (text && key && isAnswer(key.trim())) [each.text, each.key] = [text.trim(), key.trim()];
    }
  }
  return withoutSharedLabel(all);
}

/** Removes a label that every answer shares, which must be "Answer:" in an unknown language. */
function withoutSharedLabel(all: Parted[]): Parted[] {
  const keys = all.flatMap(({ key }) => key || []);
  const [label] = /^[\p{L}\p{M} ]{2,25}: /u.exec(keys[0] ?? "") ?? [];
  if (!label || keys.length < 2 || !keys.every((key) => key.startsWith(label))) return all;
  return all.map((each) => ({ ...each, key: each.key?.slice(label.length) }));
}

function isAnswer(text: string): boolean {
  return !BLANK.test(text) && !POINTS.test(text);
}

function parted(block: Block): Parted {
  const { options, key } = block;
  const body = block.body.filter((line) => isAnswer(line.text));
  const whole = { block, text: joined(body), options, key };
  const [only] = options;
  if (only && options.length === 1 && !key) {
    // The "A." of "A. A. Milne" is an initial, not an option's letter.
    const isInitial = only.label === "A." && /^\p{Lu}\. /u.test(only.text);
    return { ...whole, options: [], key: isInitial ? `A. ${only.text}` : only.text };
  }
  if (only) {
    // The right letter may be filled in where the pupil would write it.
    const [filled, letter] = /[(（] ?([A-E]) ?[)）][。.]?$/.exec(whole.text.slice(-8)) ?? [];
    return filled && !key
      ? { ...whole, text: whole.text.slice(0, -filled.length).trim(), key: letter }
      : whole;
  }

  const end = endOfQuestion(body);
  const text = joined(body.slice(0, end)).replace(/^[•*-] (?!\d)/, "");
  const after = body.slice(end);
  const gap = after.findIndex((line, at) => at > 0 && line.afterGap);
  const rest = gap < 0 ? after : after.slice(0, gap);
  const unused = after.slice(rest.length);
  const listed = rest.map((line, index) => optionOf(line, index));
  if (key) {
    const namesOne = /^[a-h]$/i.test(key) || listed.some((o) => foldText(o.text) === foldText(key));
    return listed.length > 1 && namesOne ? { block, text, options: listed, key, unused } : whole;
  }
  const inline = afterQuestionMark(text);
  const isListed = listed.some((option) => option.isTicked) || rest[0]?.afterGap === false;
  if (inline && !isListed) return { block, options: [], ...inline, unused: after };
  if (listed.length > 1) {
    const { options, key, remarks, trailing } = unlettered(listed);
    const notes = [...remarks, ...block.notes];
    const others = [...rest.slice(rest.length - trailing), ...unused];
    return { block: { ...block, notes }, text, options, key, unused: others };
  }
  const given = listed[0]?.text;
  return { block, text, options: [], key: given && unbracketed(given), unused };
}

/** How many of the lines are the question. */
function endOfQuestion(body: Line[]): number {
  const box = body.findIndex((line) => /^(?:[-*] )?\[[ xX]\]/.test(line.text));
  if (box > 0) return box;
  const asking = body.findIndex((line) => holdsQuestionMark(line.text));
  const line = body[asking];
  return line && !optionOf(line, 0).isTicked ? asking + 1 : 1;
}

function afterQuestionMark(whole: string): { text: string; key: string } | undefined {
  if (whole.length > LONGEST_LINE) return undefined;
  const [, text, rest = ""] = /^(.*(?:[?؟]["”»]?(?=[\s(])|？))([^\n]*)$/s.exec(whole) ?? [];
  const instruction = INSTRUCTION.exec(rest)?.[0] ?? "";
  const key = unbracketed(
    rest
      .slice(instruction.length)
      .trim()
      .replace(/^(?:[-–—:=]{1,3}>?\s|[–—→])/, "")
      .trim(),
  );
  return text && isAnswer(key) && !asks(key) ? { text: text + instruction, key } : undefined;
}

function unbracketed(text: string): string {
  return /^[([]([^()[\]]+)[)\]]\.?$/.exec(text)?.[1] ?? text;
}
