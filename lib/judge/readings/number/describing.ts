import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Fact } from "@/lib/judge/readings/reader";
import type { Demand } from "./demand";
import { unitAskedFor } from "./question-units";
import type { Target } from "./target";
import { converted, isSameUnit, measuresOf } from "./units";

const NEIGHBOURS = "mm cm m km g kg ml l s min W kW J kJ N kN V mV A mA p £ cm² m² m/s km/h".split(
  " ",
);

function shown(value: number, unit: string, { language }: Context): string {
  const digits = String(Number(value.toPrecision(12)));
  const number = language.decimalComma ? digits.replace(".", ",") : digits;
  return /^[£$€]$/.test(unit) ? unit + number : `${number} ${unit}`.trim();
}

export function factsOf(answer: string, target: Target, demand: Demand, context: Context): Fact[] {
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

export function samplesOf(target: Target, context: Context): string[] {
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
    ...(terms && target.notation === "fraction"
      ? [terms.join(" over "), `${terms[0] * 2}/${terms[1] * 2}`]
      : []),
    shown(high, unit, context),
    shown(value, "", context),
    ...(inOthers[0] ?? []),
    ...(lastPlace < 0 && !unit ? [value.toFixed(Math.min(20, 1 - lastPlace))] : []),
    ...(terms ? [`${terms[1]}/${terms[0]}`] : [shown(high + step, unit, context)]),
  ];
}
