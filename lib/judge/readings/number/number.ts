import { bestOf, doubt } from "@/lib/judge/judgements";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import type { Judgement } from "@/lib/judge/verdict";
import { read } from "@/lib/judge/words/read";
import { amountsIn } from "./amount";
import { readBinary } from "./binary";
import { demandOf, formOf } from "./demand";
import { factsOf, samplesOf } from "./describing";
import { judgeAmount } from "./quantity";
import { readRatio } from "./ratio";
import { isWithin, targetsIn } from "./target";
import type { Target } from "./target";
import { readTime } from "./time";
import { readUnitName } from "./unit-name";

/** "6 and 12" or "more than 45", though the question may hold every word of it. */
const HEDGE =
  /^[\d.]+(,| and| to| times| og| til) [\d.]+$|^(more|less|fewer|mer|mindre) (than|enn) /i;

/** "Eight", a name such as 007, and a decade are better marked as words. */
function isMeantAsNumber(answer: string, { notation }: Target, { says }: Context): boolean {
  if (notation === "roman" || says("words")) return true;
  if (notation === "exact" || /^10 ?[\^⁰¹²³⁴-⁹⁻]/.test(answer)) return false;
  return /\p{N}/u.test(answer) && !/^0\d|^(\d\d)?\d0s$/.test(answer);
}

/** The last step of a working, or its first where the working comes after: "12.5 = 150/12". */
function resultsIn(typed: string): string[] {
  const text = typed.replace(/,? (because|since|fordi) .*/i, "");
  const steps = text.split(/[=≈]/);
  // "x = 3, y = 4" gives two results, but "72/8 = 9, 9 × 3 = 27" works towards one.
  const isOneWorking = !/([,;]|\b(and|og)) [a-z]\w* ?=|\b(or|eller)\b|[<>!]=/.test(text);
  if (steps.length === 1 || !isOneWorking) return [text];
  const [first = "", last = ""] = [steps[0], steps.at(-1)];
  return /[\d)] ?[-+*x×÷] ?[\d(]/.test(last) ? [last, first] : [last];
}

const readAmount: Reader = (answer, context) => {
  const { isSettled, says } = context;
  // Most answers are words, which are not worth parsing.
  if (!(isSettled || /\p{N}/u.test(answer) || says("roman") || says("words"))) return undefined;
  const targets = targetsIn(answer, context);
  const [likeliest] = targets;
  if (!likeliest || !(isSettled || isMeantAsNumber(answer, likeliest, context))) return undefined;
  const demand = demandOf(likeliest, context);
  const judgeResult = (text: string): Judgement[] =>
    amountsIn(text, context).flatMap((typed) =>
      // If the author's 2.500 is 2500, only a text with a mark in it can be two and a half.
      targets
        .slice(0, /\d[.,]\d/.test(text) ? undefined : 1)
        .map((target) => judgeAmount({ written: answer, target, demand, context }, typed, text)),
    );
  const isHeldIn = (text: string): boolean =>
    read(text, context.language).some(({ key }) => isWithin(likeliest, Number(key)));
  return {
    isStrict: formOf(demand) !== "any" || likeliest.low !== likeliest.high,
    form: formOf(demand),
    judge(text) {
      const judgement = bestOf(resultsIn(text).flatMap(judgeResult));
      return judgement ?? (HEDGE.test(text) && isHeldIn(text) ? doubt("hedge") : undefined);
    },
    isHeldIn,
    facts: () => factsOf(answer, likeliest, demand, context),
    samples: () => samplesOf(likeliest, context),
  };
};

export const readNumber: Reader = (answer, context) =>
  readBinary(answer, context) ??
  readTime(answer, context) ??
  readRatio(answer, context) ??
  readAmount(answer, context) ??
  readUnitName(answer, context);
