import type { Context } from "@/lib/judge/readings/reader";

/** What a unit measures, and how large it is in base units. */
export interface Measure {
  /** The library's signature. Multiplying two units adds their dimensions. */
  dimension: number;
  size: number;
  /** Where a temperature scale begins, in kelvin. */
  zero?: number;
}

type UnitContext = Pick<Context, "language" | "libraries">;

const LONGEST_UNIT = 40;
const MOST_MEANINGS = 8;

/** The library has one currency and no small change. These dimensions are beyond its own. */
const [STERLING, DOLLARS, EUROS, KRONER] = [3e12, 3e13, 3e14, 1e15 + 7e12];
const money = (dimension: number, size = 1): Measure => ({ dimension, size });
const CENTS = [money(DOLLARS, 0.01), money(EUROS, 0.01)];
const TEMPERATURE = 400;
export const PERCENT: Measure = { dimension: 0, size: 0.01 };

/** By the name that a language gives a unit. A text is another name for the library to look up. */
const MEANINGS = new Map<string, (Measure | string)[]>(
  Object.entries({
    pound: [money(STERLING), "lb"],
    penny: [money(STERLING, 0.01)],
    dollar: [money(DOLLARS)],
    euro: [money(EUROS)],
    cent: CENTS,
    krone: [money(KRONER)],
    ore: [money(KRONER, 0.01)],
    mil: [{ dimension: 1, size: 10_000 }],
    percent: [PERCENT],
    kelvin: [{ dimension: TEMPERATURE, size: 1, zero: 0 }],
    celsius: [{ dimension: TEMPERATURE, size: 1, zero: 273.15 }],
    fahrenheit: [{ dimension: TEMPERATURE, size: 5 / 9, zero: (459.67 * 5) / 9 }],
    month: [{ dimension: 20, size: 31_556_926 / 12 }],
    kmh: [{ dimension: -19, size: 1 / 3.6 }],
    mps: ["m/s"],
    kb: ["kB"],
    mb: ["MB"],
    gb: ["GB"],
    tb: ["TB"],
    hz: ["Hz"],
    pint: ["pint-imp", "pint"],
    gallon: ["gallon-imp", "gallon"],
  }),
);
const MORE_NAMES = new Map(
  Object.entries({ k: "kelvin", oc: "celsius", ha: "hectare", cc: "ml", c: "cent", "¢": "cent" }),
);
/** These follow a number, but measure nothing. */
const NOT_MEASURES = new Set("am pm ad bc oclock point times a as at st nd rd th".split(" "));
/** A symbol that may be run into the next: the m of ms-1, the N of Nm. */
const FIRST_OF_TWO = /^(kg|kJ|mol|[mgNJW])(.+)/;

function inLibrary(symbol: string, { libraries }: UnitContext): Measure[] {
  const found = libraries.quantities().parse(`1 ${symbol}`);
  // A word such as "each" or "dozen" is known to the library, but has no dimension.
  const { signature = 0, baseScalar = 0 } = (found ?? {}) as Partial<
    Record<"signature" | "baseScalar", number>
  >;
  return signature === 0 ? [] : [{ dimension: signature, size: baseScalar }];
}

function byName(name: string | undefined, context: UnitContext): Measure[] {
  if (name === undefined || NOT_MEASURES.has(name)) return [];
  return (MEANINGS.get(name) ?? [name]).flatMap((meaning) =>
    typeof meaning === "string" ? inLibrary(meaning, context) : meaning,
  );
}

/** Capitals are restored to a symbol typed in one case, but an m never becomes an M: mW, MW. */
function spellingsOf(symbol: string): string[] {
  const [lower, upper] = [symbol.toLowerCase(), symbol.toUpperCase()];
  if (symbol.length > 3 && symbol !== lower) return [lower];
  if (symbol !== lower && symbol !== upper) return symbol[0] === "K" ? [`k${symbol.slice(1)}`] : [];
  const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const prefix = symbol[0] === "M" ? "M" : lower.charAt(0);
  const prefixed = [prefix + capitalised(lower.slice(1)), prefix + upper.slice(1)];
  return lower[0] === "m" ? prefixed : [...prefixed, capitalised(lower), upper, lower];
}

function meaningsOf(symbol: string, context: UnitContext): Measure[] {
  const lower = symbol.toLowerCase();
  if (NOT_MEASURES.has(symbol) || (symbol.length > 1 && NOT_MEASURES.has(lower)))
    return symbol === "a" ? inLibrary("A", context) : [];
  const isCaseless = symbol === lower || symbol === symbol.toUpperCase() || symbol.length > 3;
  const singular = symbol.length > 2 ? lower.replace(/s$/, "") : symbol;
  const { units } = context.language;
  const names = [(units.get(lower) ?? units.get(singular))?.name, MORE_NAMES.get(lower)];
  const named = isCaseless ? names.flatMap((name) => byName(name, context)) : [];
  const asWritten =
    [symbol, singular].map((one) => inLibrary(one, context)).find((found) => found[0]) ?? [];
  if (named.length > 0) return symbol.length === 1 ? [...asWritten, ...named] : named;
  if (asWritten.length > 0) return asWritten;
  return spellingsOf(symbol).flatMap((spelling) => inLibrary(spelling, context));
}

function times(ones: Measure[], others: Measure[]): Measure[] {
  const products = ones.flatMap((one) =>
    others.map((other) => ({
      dimension: one.dimension + other.dimension,
      size: one.size * other.size,
    })),
  );
  return products.slice(0, MOST_MEANINGS);
}

function factorOf(symbol: string, power: number, sign: number, context: UnitContext): Measure[] {
  const raised = meaningsOf(symbol, context).map((measure) =>
    power * sign === 1
      ? measure
      : { dimension: measure.dimension * power * sign, size: measure.size ** (power * sign) },
  );
  const [, first, rest] = FIRST_OF_TWO.exec(symbol) ?? [];
  if (!first || !rest || symbol.length > 6 || (raised.length > 0 && power > 0)) return raised;
  const split = times(factorOf(first, 1, sign, context), factorOf(rest, power, sign, context));
  return [...split, ...raised];
}

function inSymbols(unit: string): string {
  return unit
    .replace(/\b(?:degrees?|deg|grader) ?(?=[cf]\b|cel|cent|fahr)|° (?=[cf]\b)/gi, "°")
    .replace(/°(?=[a-z]{2})/gi, "")
    .replace(/\b(?:square |sq\.? |sq\.?(?=c?m)|kvadrat ?)(\p{L}+)/giu, "$1^2")
    .replace(/^kvm$/, "m^2")
    .replace(/\b(?:cubic|kubikk) ?(\p{L}+)/giu, "$1^3")
    .replace(/ squared?\b/gi, "^2")
    .replace(/ cubed\b/gi, "^3")
    .replace(/ (?:per(?! cent\b)|an?|pr\.?) /gi, "/")
    .replace(/\b(per|kilo|milli|centi|mega) (?=\p{L})/giu, "$1")
    .replace(/[()]|\.$/g, "");
}

/** All that a unit may mean, the likeliest first. It is empty if the text is not a unit. */
export function measuresOf(unit: string, context: UnitContext): Measure[] {
  if (unit === "" || unit.length > LONGEST_UNIT || /^° ?[NSEW]$/.test(unit)) return [];
  const text = inSymbols(unit);
  const factors = [...text.matchAll(/ ?([/*.-]?) ?(°?\p{L}+|[°%£$€¢])(?:\^?(-?[1-4]))?/guy)];
  if (text === "" || factors.map(([whole]) => whole).join("") !== text || factors[0]?.[1])
    return [];
  // Everything after a slash is below the line: J/kg K.
  let sign = 1;
  return factors
    .map(([, joint, symbol = "", power = 1]) => {
      if (joint === "/") sign = -1;
      return factorOf(symbol, Number(power), sign, context);
    })
    .reduce(times);
}

/** The amount in the other unit, if the two measure the same thing. */
export function converted(value: number, from: Measure, to: Measure): number | undefined {
  if (from.dimension !== to.dimension) return undefined;
  if (isSameMeasure(from, to)) return value;
  return (value * from.size + (from.zero ?? 0) - (to.zero ?? 0)) / to.size;
}

function isSameMeasure(one: Measure, other: Measure): boolean {
  const isSameSize = Math.abs(one.size / other.size - 1) < 1e-8;
  return one.dimension === other.dimension && isSameSize && one.zero === other.zero;
}

export function isSameUnit(ones: Measure[], others: Measure[]): boolean {
  return ones.some((one) => others.some((other) => isSameMeasure(one, other)));
}

export function isSameKind(ones: Measure[], others: Measure[]): boolean {
  return ones.some((one) => others.some((other) => one.dimension === other.dimension));
}

export function isTemperature(measures: Measure[]): boolean {
  return measures.some(({ zero }) => zero !== undefined);
}

export function isMoney({ dimension }: Measure): boolean {
  return dimension >= STERLING;
}
