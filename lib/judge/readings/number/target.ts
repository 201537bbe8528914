import type { Context } from "@/lib/judge/readings/reader";
import { amountsIn, tidyAmount } from "./amount";
import type { Amount } from "./amount";
import { converted, PERCENT } from "./units";

/** The author's amount, and the lowest and highest values that count as it. */
export interface Target extends Amount {
  low: number;
  high: number;
}

const MARGIN = /^(.+?) ?\(?(?:±|\+\/?-) ?([^()]+)\)? ?(.*)$/;
const RANGE = /^(?:between |mellom )?(.*?\d.*?) ?(?:\b(?:to|til|and|og) |-|\.\.) ?(-?[£$€]?\d.*)$/i;

function around(amount: Amount, margin: number): Target {
  return { ...amount, low: amount.value - margin, high: amount.value + margin };
}

function inUnitOf(one: Amount, other: Amount): number | undefined {
  const [[from], [to]] = [one.measures, other.measures];
  return from && to ? converted(one.value, from, to) : one.value;
}

function withUnitOf(one: Amount, other: Amount): Amount {
  return one.unit === "" ? { ...one, unit: other.unit, measures: other.measures } : one;
}

function withMargin(text: string, context: Context): Target | undefined {
  const [, middle = "", either = "", unit = ""] = MARGIN.exec(text) ?? [];
  const [[amount], [margin]] = [
    amountsIn(middle.replace(/^\(/, ""), context),
    amountsIn(`${either} ${unit}`, context),
  ];
  if (!amount || !margin) return undefined;
  if (margin.measures.includes(PERCENT) && !amount.measures.includes(PERCENT))
    return around(amount, Math.abs(amount.value * margin.value) / 100);
  const size = inUnitOf(margin, amount);
  return size === undefined ? undefined : around(withUnitOf(amount, margin), Math.abs(size));
}

/** "1939 to 1945" is itself an answer, so a range is a margin only where something is measured. */
function withRange(text: string, context: Context): Target | undefined {
  const [, first = "", last = ""] = RANGE.exec(text) ?? [];
  const isMeasured =
    (context.says("estimate") || /\d[.,]\d/.test(text)) &&
    !context.says("span") &&
    !/^\d{4}\D+\d{4}$/.test(text);
  if (!context.isSettled && !isMeasured) return undefined;
  const [[from], [to]] = [amountsIn(first, context), amountsIn(last, context)];
  const high = from && to && inUnitOf(to, from);
  if (!from || !to || high === undefined || high <= from.value) return undefined;
  return { ...withUnitOf(from, to), value: (from.value + high) / 2, low: from.value, high };
}

/** Each amount that the author's answer could be, the likeliest first. */
export function targetsIn(answer: string, context: Context): Target[] {
  const text = tidyAmount(answer);
  const all = amountsIn(text, context);
  // The author's 5m is five metres, but £5m is five million pounds.
  const amounts = all.filter(({ notation }, at) => notation !== "scaled" || at === 0);
  if (amounts.length > 0) return amounts.map((amount) => around(amount, 0));
  if (context.says("uncertainty") && !context.isSettled) return [];
  const target = withMargin(text, context) ?? withRange(text, context);
  return target ? [target] : [];
}

/** Allows for a computer's rounding, which is coarser where the library has converted a unit. */
export function isWithin({ low, high }: Target, value: number, wasConverted = false): boolean {
  const slack = Math.max(Math.abs(low), Math.abs(high)) * (wasConverted ? 1e-8 : 1e-14);
  return value >= low - slack && value <= high + slack;
}
