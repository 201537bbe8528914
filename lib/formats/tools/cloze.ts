import { numberAnswers, shortAnswers } from "./moodle-answers";
import { gapsOf, tickAll, withGaps } from "./moodle-parts";
import { fromUnknown } from "./passage";
import { otherKind, unusable } from "./tool-question";
import type { Answers, Option } from "./tool-question";

const CLOZE_GAP = /(?<!\\)\{(\d*):([A-Z_]{2,20}):((?:\\[^]|[^\\{}]){1,200000})\}/g;

/** A text with its gaps blanked out, and what fills them. */
export interface Cloze {
  source: string;
  answers: Answers;
  marks?: number;
}

function gapsIn(source: string): { weight: number; answers: Answers }[] {
  return Array.from(source.matchAll(CLOZE_GAP), ([, weight, kind = "", body = ""]) => ({
    weight: Number(weight || 1),
    answers: answersOf(kind, body),
  }));
}

/** Moodle's embedded answers, such as `{1:SHORTANSWER:=Oslo~%50%Bergen#Close}`, as one typed gap. */
export function readCloze(source: string): Cloze | undefined {
  const [gap, another] = gapsIn(source);
  if (!gap) return undefined;
  return {
    source: withGaps(source, CLOZE_GAP, false),
    answers: another ? unusable("severalGaps") : gap.answers,
  };
}

/** Every gap, with its marks. One gap makes a typed question, unless Quizmaster wrote it. */
export function readWholeCloze(source: string, isOwn: boolean): Cloze | undefined {
  const gaps = gapsIn(source);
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
  if (/^(SHORTANSWER|SA|MW)/.test(kind)) return shortAnswers(options);
  if (/^(NUMERICAL|NM)/.test(kind)) return numberAnswers(options);
  if (/^(MULTICHOICE|MC)/.test(kind)) return { way: "pickOne", options };
  return /^(MULTIRESPONSE|MR)/.test(kind) ? { way: "pickAll", options } : otherKind(kind);
}

function optionOf(entry: string): Option {
  const [mark = "", equals, weight] = /^\s*(=)?(?:%(-?[\d.]+)%)?/.exec(entry) ?? [];
  const [answer = fromUnknown(""), feedback] = entry
    .slice(mark.length)
    .split(/(?<![\\&])#/, 2)
    .map((part) => fromUnknown(part.replace(/\\([}#~/"\\])/g, "$1")));
  return { ...answer, credit: Number(weight ?? (equals ? 100 : 0)) || 0, feedback: feedback?.text };
}
