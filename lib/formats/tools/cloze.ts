import { numberAnswers, shortAnswers } from "./moodle-answers";
import { fromUnknown, GAP } from "./passage";
import { otherKind, unusable } from "./tool-question";
import type { Answers, Option } from "./tool-question";

const CLOZE_GAP = /(?<!\\)\{\d*:([A-Z_]{2,20}):((?:\\[^]|[^\\{}]){1,10000})\}/g;

/** Moodle's embedded answers, such as `{1:SHORTANSWER:=Oslo~%50%Bergen#Close}`. */
export function readCloze(source: string): { source: string; answers: Answers } | undefined {
  const [gap, another] = source.matchAll(CLOZE_GAP);
  if (!gap) return undefined;
  const [, kind = "", body = ""] = gap;
  return {
    source: source.replace(CLOZE_GAP, GAP),
    answers: another ? unusable("severalGaps") : answersOf(kind, body),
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
