import { constantIn } from "@/lib/judge/readings/expression/constant";
import type { Context } from "@/lib/judge/readings/reader";
import { numeralValue } from "@/lib/judge/words/digits";
import { plainSigns } from "@/lib/judge/words/letters";
import { openingsOf } from "./literal";
import type { Literal } from "./literal";
import { converted, isMoney, measuresOf } from "./units";
import type { Measure } from "./units";

/** A number with its unit. */
export interface Amount extends Literal {
  /** As written, and empty if there is none. */
  unit: string;
  measures: Measure[];
}

const SIGNED = /^(?:(-|minus |negative )|\+)? ?(?:([£$€]|kr\b\.?) ?)?(-?)(.*)$/i;
const HOW_ROUNDED =
  /(?<=.),? ?(?:\(|to |\(to | )\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig\w*\.? fig\w*)\.?\)?$/i;
const RAISED_POINT = /(?<=\d)·(?=\d)(?!10[\^⁰¹²³⁴-⁹⁻])/g;
const BELOW_ZERO =
  /^([\d.,]+) ?(?:(?:°C?|degrees|grader)? ?(?:below (?:zero|0)|under null)|minusgrader|kuldegrader|-)$/i;
const SCALES = new Map(Object.entries({ k: 1e3, m: 1e6, bn: 1e9 }));
const TIMES = /^[x*] ?(?=\d)|(?<=\d) ?([x*]|times|ganger)$/i;
const PLACES = new Map(Object.entries({ ones: 1, tens: 10, hundreds: 100, thousands: 1000 }));
const MOST_PARTS = 3;
const INCHES = 12;
/** How many parts an hour, a metre and a foot have, by their dimensions and sizes. */
const PARTS_OF = new Map([
  ["20 3600", 60],
  ["1 1", 100],
  ["1 0.3048", INCHES],
]);

export function tidyAmount(text: string): string {
  return plainSigns(text.replace(/[˚º]/g, "°").replace(RAISED_POINT, "."))
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<!\.)\.$|,-$/, "")
    .replace(HOW_ROUNDED, "")
    .replace(/(?<=\d)'(?=\d{3}\b)/g, " ")
    .replace(/(?<=\d ?h(?:rs?)? ?\d\d? ?)m$/, "min")
    .replace(/^(\d+) ?['′] ?(\d+) ?(?:["”]|['′]{2})?$/, "$1 ft $2 in")
    .replace(/^\(([^(),]*)\)$/, "$1")
    .replace(/^(?:~|ca\.? )(?=.)/, "")
    .replace(/(?<=\d)(?: ?[o*](?= ?[CF]$)|o$)/i, "°")
    .replace(/(?<=\d ?[x*] ?10)(?=-\d)/, "^")
    .replace(
      /^([£$€]\d+),? (?:and )?(\d\d?) ?[pc]$/,
      (_, whole, part) => `${whole}.${part.padStart(2, "0")}`,
    )
    .replace(BELOW_ZERO, "-$1");
}

/** "3 pounds 65" and "2 hours 15" leave the smaller unit unsaid. */
function unsaidUnder(measure: Measure, { value }: Amount): Measure[] {
  const parts = isMoney(measure)
    ? 100
    : (PARTS_OF.get(`${measure.dimension} ${measure.size}`) ?? 0);
  return (value >= 10 || parts === INCHES) && value < parts
    ? [{ ...measure, size: measure.size / parts }]
    : [];
}

/** "1 hour 30 minutes", in the first of its units. */
function withSmallerPart(literal: Literal, rest: string, context: Context, left: number): Amount[] {
  const [, unit = "", more] = /^(\p{L}+)(?:,? (?:and |og )?|(?=\d))(.+)$/u.exec(rest) ?? [];
  const measures = measuresOf(unit, context);
  if (!more || measures.length === 0 || left === 0) return [];
  return unsigned(more, context, left - 1).flatMap((part) =>
    measures.flatMap((measure) =>
      (part.unit === "" ? unsaidUnder(measure, part) : part.measures).flatMap((smaller) => {
        const added = smaller.size < measure.size && converted(part.value, smaller, measure);
        if (typeof added !== "number") return [];
        const value = Number((literal.value + added).toPrecision(15));
        return { ...literal, value, lastPlace: undefined, unit, measures: [measure] };
      }),
    ),
  );
}

/** 30k, 67m and "4.6bn years". */
function scaled({ value }: Literal, rest: string, context: Context): Amount[] {
  const [suffix = "", ...words] = rest.split(" ");
  const [scale, unit] = [SCALES.get(suffix), words.join(" ")];
  const measures = measuresOf(unit, context);
  if (!scale || (unit !== "" && measures.length === 0)) return [];
  return [
    {
      value: Number((value * scale).toPrecision(15)),
      notation: "scaled",
      isSimplest: true,
      unit,
      measures,
    },
  ];
}

function unsigned(text: string, context: Context, left = MOST_PARTS - 1): Amount[] {
  for (const { literals, rest: unit } of openingsOf(text, context.language)) {
    const place = PLACES.get(unit.toLowerCase());
    if (place && !context.question.toLowerCase().includes(`many ${unit.toLowerCase()}`))
      return literals.flatMap(({ value }) => bare(value * place, "decimal"));
    const measures = measuresOf(unit, context);
    const amounts =
      unit === "" || measures.length > 0
        ? literals.map((literal) => ({ ...literal, unit, measures }))
        : literals.flatMap((literal) => withSmallerPart(literal, unit, context, left));
    const all = [...amounts, ...literals.flatMap((literal) => scaled(literal, unit, context))];
    if (all.length > 0) return all;
  }
  return [];
}

/** 9π or √2, with or without a unit. */
function exact(text: string, context: Context): Amount[] {
  const [, written, unit = ""] = /^(.*(?:π|pi|√ ?[\d.]+|\)|\d)(?![\d./])) ?(.*)$/i.exec(text) ?? [];
  if (!written || !/[π√]|pi\b|sqrt|root/i.test(written)) return [];
  const [value, measures] = [constantIn(written, context), measuresOf(unit, context)];
  if (value === undefined || (unit !== "" && measures.length === 0)) return [];
  return [{ value, notation: "exact", isSimplest: true, unit, measures }];
}

function bare(value: number, notation: Literal["notation"]): Amount[] {
  return [{ value, notation, isSimplest: true, unit: "", measures: [] }];
}

/** Each amount that the whole text could be, the likeliest first. */
export function amountsIn(written: string, context: Context): Amount[] {
  const text = tidyAmount(written).replace(context.says("times") ? TIMES : "", "");
  const numeral = context.says("roman") ? numeralValue(text.toLowerCase()) : undefined;
  if (numeral) return bare(numeral, "roman");

  const [, minus, currency, laterMinus, rest = ""] = SIGNED.exec(text) ?? [];
  const sign = Boolean(minus) === Boolean(laterMinus) ? 1 : -1;
  // The p of £1.50p adds nothing.
  const plain = unsigned(currency === "£" ? rest.replace(/(?<=\.\d\d)p$/, "") : rest, context);
  const amounts = plain.length > 0 ? plain : exact(rest, context);
  return amounts.flatMap((amount) => {
    const value = sign * amount.value;
    if (!Number.isFinite(value)) return [];
    if (!currency) return { ...amount, value };
    const measures = measuresOf(currency, context).slice(0, 1);
    return amount.unit === "" ? { ...amount, value, unit: currency, measures } : [];
  });
}
