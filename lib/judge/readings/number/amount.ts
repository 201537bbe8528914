import { constantIn } from "@/lib/judge/readings/expression/constant";
import type { Context } from "@/lib/judge/readings/reader";
import { numeralValue } from "@/lib/judge/words/digits";
import { plainSigns } from "@/lib/judge/words/letters";
import { openingsOf } from "./literal";
import type { Literal } from "./literal";
import { converted, measuresOf } from "./units";
import type { Measure } from "./units";

/** A number with its unit. */
export interface Amount extends Literal {
  /** As written, and empty if there is none. */
  unit: string;
  measures: Measure[];
}

const SIGNED = /^(?:(-|minus |negative )|\+)? ?(?:([£$€]|kr\b\.?) ?)?(-?)(.*)$/i;
const MOST_PARTS = 3;

export function tidyAmount(text: string): string {
  return plainSigns(text.replace(/[˚º]/g, "°"))
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<!\.)\.$|,-$/, "")
    .replace(/^\(([^()]*)\)$/, "$1");
}

/** "1 hour 30 minutes", in the first of its units. */
function withSmallerPart(literal: Literal, rest: string, context: Context, left: number): Amount[] {
  const [, unit = "", more] = /^(\p{L}+),? ?(?:and |og )?(\d.*)$/u.exec(rest) ?? [];
  const [measure] = measuresOf(unit, context).slice(-1);
  if (!more || !measure || left === 0) return [];
  return unsigned(more, context, left - 1).flatMap((part) =>
    part.measures.flatMap((smaller) => {
      const added = smaller.size < measure.size && converted(part.value, smaller, measure);
      if (typeof added !== "number") return [];
      return { ...literal, lastPlace: undefined, value: literal.value + added, unit, measures: [measure] };
    }),
  );
}

function unsigned(text: string, context: Context, left = MOST_PARTS - 1): Amount[] {
  for (const { literals, rest: unit } of openingsOf(text, context.language)) {
    const measures = measuresOf(unit, context);
    const amounts =
      unit === "" || measures.length > 0
        ? literals.map((literal) => ({ ...literal, unit, measures }))
        : literals.flatMap((literal) => withSmallerPart(literal, unit, context, left));
    if (amounts.length > 0) return amounts;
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
  const text = tidyAmount(written);
  const numeral = context.says("roman") ? numeralValue(text.toLowerCase()) : undefined;
  if (numeral) return bare(numeral, "roman");
  if (context.says("binary") && /^[01][01 ]{0,18}$/.test(text))
    return bare(Number(text.replaceAll(" ", "")), "decimal");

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
