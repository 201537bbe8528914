import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Fact, Reader } from "@/lib/judge/readings/reader";
import { accept, bestOf, doubt, refuse } from "@/lib/judge/rule";
import type { Judgement } from "@/lib/judge/verdict";
import { read } from "@/lib/judge/words/read";
import { amountsIn, tidyAmount } from "./amount";
import { readBinary } from "./binary";
import { demandOf, formOf } from "./demand";
import type { Demand } from "./demand";
import { judgeAmount } from "./quantity";
import { unitAskedFor } from "./question-units";
import { readRatio } from "./ratio";
import { isWithin, targetsIn } from "./target";
import type { Target } from "./target";
import { readTime } from "./time";
import { converted, isSameUnit, measuresOf } from "./units";

const NEIGHBOURS = "mm cm m km g kg ml l s min W kW J kJ N kN V mV A mA p £ cm² m² m/s km/h".split(
  " ",
);

/** "Eight", a name such as 007, and a decade are better marked as words. */
function isMeantAsNumber(answer: string, { notation }: Target, { says }: Context): boolean {
  if (notation === "roman" || says("words")) return true;
  if (notation === "exact" || /^10 ?[\^⁰¹²³⁴-⁹⁻]/.test(answer)) return false;
  return /\p{N}/u.test(answer) && !/^0\d|^(\d\d)?\d0s$/.test(answer);
}

/** The last step of a working, or its first where the working comes after: "12.5 = 150/12". */
function resultsIn(text: string): string[] {
  const steps = text.split(/[=≈]/);
  // "x = 3, y = 4" gives two results, but "72/8 = 9, 9 × 3 = 27" works towards one.
  const isOneWorking = !/([,;]|\b(and|og)) [a-z]\w* ?=|\b(or|eller)\b|[<>!]=/.test(text);
  if (steps.length === 1 || !isOneWorking) return [text];
  const [first = "", last = ""] = [steps[0], steps.at(-1)];
  return /[\d)] ?[-+*x×÷] ?[\d(]/.test(last) ? [last, first] : [last];
}

function shown(value: number, unit: string, { language }: Context): string {
  const digits = String(Number(value.toPrecision(12)));
  const number = language.decimalComma ? digits.replace(".", ",") : digits;
  return /^[£$€]$/.test(unit) ? unit + number : `${number} ${unit}`.trim();
}

function factsOf(answer: string, target: Target, demand: Demand, context: Context): Fact[] {
  const { low, high, unit, measures } = target;
  const isAsked = context.form !== "any" && unitAskedFor(context, measures) !== undefined;
  return [
    low === high
      ? { code: "value", values: { value: answer } }
      : {
          code: "between",
          values: { low: shown(low, "", context), high: shown(high, unit, context) },
        },
    ...(demand.way ? [{ code: "notation", values: { way: demand.way } } as const] : []),
    ...factsIf({
      simplest: demand.simplest && target.terms,
      precision: demand.precision,
      unitNeeded: demand.unit,
      unitOptional: unit !== "" && !demand.unit,
      unitAsked: isAsked,
    }),
  ];
}

function samplesOf(target: Target, context: Context): string[] {
  const { value, low, high, unit, measures, terms, lastPlace = 0 } = target;
  const [measure] = measures;
  const inOthers = NEIGHBOURS.flatMap((symbol) => {
    const [other] = measuresOf(symbol, context);
    const amount = measure && other && converted(value, measure, other);
    return amount === undefined || isSameUnit(measures, other ? [other] : [])
      ? []
      : [[shown(amount, symbol, context), shown(value, symbol, context)]];
  }).toSorted(([one = ""], [other = ""]) => one.length - other.length);
  const step = low === high ? 10 ** Math.min(lastPlace, 0) : (high - low) / 2;
  return [
    ...(terms && target.notation === "fraction" ? [`${terms[0] * 2}/${terms[1] * 2}`] : []),
    shown(high, unit, context),
    shown(value, "", context),
    ...(inOthers[0] ?? []),
    ...(lastPlace < 0 && !unit ? [value.toFixed(Math.min(20, 1 - lastPlace))] : []),
    ...(terms ? [`${terms[1]}/${terms[0]}`] : [shown(high + step, unit, context)]),
  ];
}

const readAmount: Reader = (answer, context) => {
  const targets = targetsIn(answer, context);
  const [likeliest] = targets;
  if (!likeliest || !(context.isSettled || isMeantAsNumber(answer, likeliest, context)))
    return undefined;
  const demand = demandOf(likeliest, context);
  const judgeResult = (text: string): Judgement[] =>
    amountsIn(text, context).flatMap((typed) =>
      // If the author's 2.500 is 2500, only a text with a mark in it can be two and a half.
      targets
        .slice(0, /\d[.,]\d/.test(text) ? undefined : 1)
        .map((target) => judgeAmount({ written: answer, target, demand, context }, typed, text)),
    );
  return {
    isStrict: formOf(demand) !== "any" || likeliest.low !== likeliest.high,
    form: formOf(demand),
    judge: (text) => bestOf(resultsIn(text).flatMap(judgeResult)),
    isHeldIn: (text) =>
      read(text, context.language).some(({ key }) => isWithin(likeliest, Number(key))),
    facts: () => factsOf(answer, likeliest, demand, context),
    samples: () => samplesOf(likeliest, context),
  };
};

/** A unit with no number, for a question such as "What is the unit of force?" */
const readUnitName: Reader = (answer, context) => {
  const unit = tidyAmount(answer);
  const wanted = context.says("unitName") ? measuresOf(unit, context) : [];
  if (wanted.length === 0) return undefined;
  const isSymbolAsked = /symbol|abbreviat|stands? for|forkort/i.test(context.question);
  return {
    isStrict: false,
    judge(text) {
      const typed = tidyAmount(text);
      const isSameLetters = typed.toLowerCase() === unit.toLowerCase();
      if (isSymbolAsked) return isSameLetters && unit.length < 4 ? refuse("capitals") : undefined;
      if (isSameUnit(wanted.slice(0, 1), measuresOf(typed, context)))
        return isCopiedUnit(typed, context) ? doubt("repeatsQuestion") : accept("unit");
      return isSameLetters ? doubt("capitals") : undefined;
    },
    facts: () => [{ code: "unitName", values: { unit: answer } }],
    samples: () => [unit.toLowerCase(), unit.toUpperCase()],
  };
};

function isCopiedUnit(typed: string, { question }: Context): boolean {
  return ` ${question.toLowerCase().replace(/[?.,]/g, " ")} `.includes(` ${typed.toLowerCase()} `);
}

export const readNumber: Reader = (answer, context) =>
  readBinary(answer, context) ??
  readTime(answer, context) ??
  readRatio(answer, context) ??
  readAmount(answer, context) ??
  readUnitName(answer, context);
