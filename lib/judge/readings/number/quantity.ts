import { accept, doubt, refuse } from "@/lib/judge/judgements";
import { isCopied } from "@/lib/judge/readings/copying";
import type { Context } from "@/lib/judge/readings/reader";
import type { Judgement } from "@/lib/judge/verdict";
import { keyOf } from "@/lib/judge/words/digits";
import { read } from "@/lib/judge/words/read";
import type { Amount } from "./amount";
import { isWritten, wayOf } from "./demand";
import type { Demand } from "./demand";
import { meantIn, suitsQuestion, unitAskedFor } from "./question-units";
import { isWithin } from "./target";
import type { Target } from "./target";
import { converted, isSameKind, isSameUnit, isTemperature, PERCENT } from "./units";
import type { Measure } from "./units";

/** The author's side of a question whose answer is an amount. */
export interface Wanted {
  written: string;
  target: Target;
  demand: Demand;
  context: Context;
}

const ONE: Measure = { dimension: 0, size: 1 };
const METRE: Measure = { dimension: 1, size: 1 };
const DEGREES = /^(°|deg(rees?)?|grader)$/i;

/** Whether one is the other, rounded: 3.14 and 3.142. Two whole numbers never are. */
function differsInRounding(one: Amount, other: Amount): boolean {
  const gap = Math.abs(one.value - other.value);
  const isRounded = ({ lastPlace, value }: Amount, finer: Amount): boolean =>
    lastPlace !== undefined &&
    value !== 0 &&
    lastPlace > (finer.lastPlace ?? -Infinity) &&
    gap < 10 ** lastPlace * (lastPlace < 0 ? 1 : 0.5) &&
    gap < Math.abs(value) / 10;
  return isRounded(one, other) || isRounded(other, one);
}

function otherValue({ target, demand }: Wanted, typed: Amount): Judgement {
  if (target.low !== target.high) return refuse("outsideMargin");
  if (target.value === -typed.value) return refuse("wrongSign");
  if (!differsInRounding(target, typed)) return refuse("otherNumber");
  return demand.precision ? refuse("precision") : doubt("rounding");
}

/** Where the question holds the same value, how it is written may be all that is asked. */
function rewritesQuestion({ written, target, context }: Wanted, typed: Amount): boolean {
  const isSameWay = wayOf(target) === wayOf(typed) && `${target.terms}` === `${typed.terms}`;
  if (isSameWay || typed.isInWords) return false;
  const words = read(context.question, context.language);
  const keys = words.flatMap(({ key, text }) => (text === written ? [] : key));
  const isDivision = !target.terms && context.says("division");
  return (
    keys.includes(keyOf(target.value)) ||
    (isDivision && typed.terms?.every((term) => keys.includes(keyOf(term))) === true)
  );
}

/** As a time signature or a date, 6/8 is not 3/4. */
function mayBeName({ target, context }: Wanted, typed: Amount): boolean {
  const isOtherFraction = target.terms && `${target.terms}` !== `${typed.terms}`;
  return isOtherFraction === true && context.says("named") && !context.isSettled;
}

/** For a number whose value is right. */
function byWriting(wanted: Wanted, typed: Amount, text: string, isConverted = false): Judgement {
  const { written, target, demand, context } = wanted;
  const isRewritten = isConverted || wayOf(typed) !== wayOf(target) || typed.terms !== undefined;
  const isExact = target.low === target.high;
  if (isRewritten && isExact && isCopied(context.question, written, text))
    return refuse("repeatsQuestion");
  if (demand.way && !isWritten(demand.way, typed))
    return refuse(demand.way === "standard" ? "notStandardForm" : "notation");
  if (demand.simplest && !typed.isSimplest) return refuse("notSimplest");
  const placeOf = ({ lastPlace = NaN }: Amount): number => Math.min(0, lastPlace);
  if (demand.precision && !isConverted && !typed.isInWords && placeOf(typed) !== placeOf(target))
    return refuse("precision");
  if (!isExact) return accept("withinMargin");
  if (typed.notation === "exact" && target.notation !== "exact") return doubt("notWorkedOut");
  const isFree = !demand.way && !demand.simplest && context.form !== "any";
  if (isFree && rewritesQuestion(wanted, typed)) return doubt("otherNotation");
  if (isFree && mayBeName(wanted, typed)) return doubt("otherNotation");
  return accept(typed.unit === target.unit ? "number" : "unit");
}

function withoutUnit(wanted: Wanted, typed: Amount, text: string): Judgement {
  const { target, demand, context } = wanted;
  if (isWithin(target, typed.value)) {
    const { unit, measures } = target;
    const judgement = byWriting(wanted, { ...typed, measures }, text);
    return demand.unit && unit && judgement.verdict !== "wrong" ? refuse("noUnit") : judgement;
  }
  if (!target.measures.includes(PERCENT) || !isWithin(target, typed.value * 100, true))
    return otherValue(wanted, typed);
  return context.says("percent") ? refuse("notation") : byWriting(wanted, typed, text, true);
}

/** The author gave no unit, and the question asks for none. */
function withAddedUnit(wanted: Wanted, typed: Amount, text: string): Judgement {
  const { target, context } = wanted;
  const isPercent = typed.measures.includes(PERCENT);
  if (isPercent && isWithin(target, typed.value / 100, true))
    return byWriting(wanted, typed, text, true);
  if (!isWithin(target, typed.value)) return otherValue(wanted, typed);
  const suits = isPercent ? context.says("percent") : suitsQuestion(typed.measures, context);
  if (suits === undefined) return doubt("wrongUnit");
  return suits ? byWriting(wanted, { ...typed, measures: [ONE] }, text) : refuse("wrongUnit");
}

function withUnit(wanted: Wanted, typed: Amount, text: string): Judgement {
  const { target, demand, context } = wanted;
  const asked = context.form === "any" ? undefined : unitAskedFor(context, target.measures);
  const unit = target.unit === "" ? asked : meantIn(target.measures, context);
  if (!unit) return withAddedUnit(wanted, typed, text);

  // "100 degrees" will do for 100 °C, and the other way round where a temperature is wanted.
  const isScale =
    (DEGREES.test(typed.unit) && isTemperature(unit)) ||
    (DEGREES.test(target.unit) && isTemperature(typed.measures) && context.says("temperature"));
  const isSameNumber = isWithin(target, typed.value);
  if (isScale || isSameUnit(unit, typed.measures))
    return isSameNumber ? byWriting(wanted, typed, text) : otherValue(wanted, typed);

  const values = typed.measures.flatMap((from) =>
    unit.flatMap((to) => converted(typed.value, from, to) ?? []),
  );
  if (values.some((value) => isWithin(target, value, true))) {
    const isOtherAsked = asked ? !isSameUnit(asked, typed.measures) : context.form === "asWritten";
    if (isOtherAsked) return refuse("otherUnit");
    return byWriting({ ...wanted, demand: { ...demand, precision: false } }, typed, text, true);
  }
  if (!isSameNumber) return refuse(target.low === target.high ? "otherNumber" : "outsideMargin");
  const isCaseless = [typed.unit.toLowerCase(), typed.unit.toUpperCase()].includes(typed.unit);
  const isSameLetters = typed.unit.toLowerCase() === target.unit.toLowerCase();
  return isCaseless && isSameLetters ? doubt("capitals") : refuse("wrongUnit");
}

export function judgeAmount(wanted: Wanted, typed: Amount, text: string): Judgement {
  // 67m is 67 million only where the answer is not a length.
  const isLength = typed.unit === "" && isSameKind(wanted.target.measures, [METRE]);
  if (typed.notation === "scaled" && isLength) return refuse("otherNumber");
  return (typed.unit === "" ? withoutUnit : withUnit)(wanted, typed, text);
}
