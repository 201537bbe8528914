import { hasMaths } from "@/lib/quiz/maths";
import { unmasked } from "./gift-blocks";
import { shortAnswers, writtenNumbers } from "./moodle-answers";
import { gapsOf, tickAll, withGaps } from "./parts";
import { fromUnknown } from "./passage";
import { otherKind, withCapitals } from "./tool-question";
import type { Answers, Option } from "./tool-question";

const CLOZE_GAP = /(?<!\\)\{(\d*):([A-Z_]{2,20}):((?:\\[^]|[^\\{}]|\{(?!\d*:)){1,200000})\}/g;
const BARE_TEX = /\\([dt]?frac|sqrt)\b/;

/** A text with its gaps blanked out, and what fills them. */
export interface Cloze {
  source: string;
  answers: Answers;
  marks?: number;
}

/**
 * Moodle's embedded answers, such as `{1:SHORTANSWER:=Oslo~%50%Bergen#Close}`, with their marks.
 * One gap makes a typed question, unless Quizmaster wrote it.
 */
export function readCloze(source: string, isOwn = false): Cloze | undefined {
  const gaps = Array.from(source.matchAll(CLOZE_GAP), ([, weight, kind = "", body = ""]) => ({
    weight: Number(weight || 1),
    answers: answersOf(kind, body),
  }));
  const [first] = gaps;
  if (!first) return undefined;
  const isParted = gaps.length > 1 || isOwn;
  return {
    source: withGaps(source, CLOZE_GAP, isParted),
    answers: isParted ? gapsOf(gaps.map(({ answers }) => answers)) : tickAll(first.answers),
    marks: gaps.reduce((sum, { weight }) => sum + weight, 0),
  };
}

function answersOf(kind: string, body: string): Answers {
  const options = body.split(/(?<!\\)~/).map(optionOf);
  if (/^(SHORTANSWER|SA|MW)/.test(kind))
    return withCapitals(shortAnswers(options), /^(SHORTANSWER_C|SAC|MWC)$/.test(kind));
  if (/^(NUMERICAL|NM)/.test(kind)) return writtenNumbers(options);
  if (/^(MULTICHOICE|MC)/.test(kind)) return { way: "pickOne", options };
  return /^(MULTIRESPONSE|MR)/.test(kind) ? { way: "pickAll", options } : otherKind(kind);
}

/** An answer may be TeX with no marks round it. */
function withMaths(text: string): string {
  return BARE_TEX.test(text) && !hasMaths(text) ? `\\(${text.trim()}\\)` : text;
}

function optionOf(entry: string): Option {
  const [mark = "", equals, weight] = /^\s*(=)?(?:%(-?[\d.]+)%)?/.exec(entry) ?? [];
  const [answer = fromUnknown(""), feedback] = entry
    .slice(mark.length)
    .split(/(?<![\\&])#/, 2)
    .map((part) => fromUnknown(withMaths(unmasked(part.replace(/\\([}#~/"\\])/g, "$1")))));
  return { ...answer, credit: Number(weight ?? (equals ? 100 : 0)) || 0, feedback: feedback?.text };
}
