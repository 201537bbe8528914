import { lettersIn, numberOf } from "./term";
import type { Term } from "./term";

/** A value, and how far a computer's rounding may have moved it. */
export type Estimate = readonly [value: number, error: number];
export type Values = Record<string, Estimate>;

const ROUNDING = 2 ** -50;
const EXACT_ONE: Estimate = [1, 0];

const inverse = (of: (x: number) => number) => (x: number) => 1 / of(x);
const CALLS: Record<string, (x: number, base: number) => number> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  csc: inverse(Math.sin),
  sec: inverse(Math.cos),
  cot: inverse(Math.tan),
  arcsin: Math.asin,
  arccos: Math.acos,
  arctan: Math.atan,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  abs: Math.abs,
  log: (x, base) => Math.log(x) / Math.log(base),
};

const add = (one: number, other: number): number => one + other;
const multiply = (one: number, other: number): number => one * other;

/** A negative number has a cube root, though JavaScript says that it has none. */
function raise(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  const below = [3, 5, 7].find((odd) => Number.isInteger(exponent * odd));
  return below ? (-1) ** (exponent * below) * (-base) ** exponent : NaN;
}

function combined(
  operation: (one: number, other: number) => number,
  [one, oneError]: Estimate,
  [other, otherError]: Estimate,
): Estimate {
  const value = operation(one, other);
  const first = oneError && Math.abs(operation(one + oneError, other) - value);
  const second = otherError && Math.abs(operation(one, other + otherError) - value);
  return [value, (first || 0) + (second || 0) + ROUNDING * Math.abs(value)];
}

/**
 * Takes one step for each part of the term, however large the numbers are. The library's own
 * evaluation is not used, because it may multiply out a power.
 */
export function evaluate(term: Term, values: Values): Estimate {
  switch (term.kind) {
    case "number": {
      const value = term.above / term.below;
      return [value, Number.isInteger(value) ? 0 : ROUNDING * Math.abs(value)];
    }
    case "letter":
      return values[term.name] ?? [NaN, 0];
    case "constant":
      return [term.name === "e" ? Math.E : Math.PI, 3 * ROUNDING];
    case "sum":
    case "product": {
      const operation = term.kind === "sum" ? add : multiply;
      let total: Estimate = term.kind === "sum" ? [0, 0] : EXACT_ONE;
      for (const part of term.parts) total = combined(operation, total, evaluate(part, values));
      return total;
    }
    case "power":
    case "call": {
      const [one = EXACT_ONE, other = EXACT_ONE] = term.parts.map((part) => evaluate(part, values));
      const operation = term.kind === "power" ? raise : CALLS[term.name];
      return operation ? combined(operation, one, other) : [NaN, 0];
    }
  }
}

export function areEqual([one, oneError]: Estimate, [other, otherError]: Estimate): boolean {
  return Math.abs(one - other) <= 16 * (oneError + otherError);
}

const SCALES = [1, 3, 0.3, 10, 2, 100, 1000];
const [POSITIVE_SAMPLES, SAMPLES] = [21, 63];
const FEWEST_SHARED = 3;

/** Scattered but fixed, so that a verdict never varies. In the first ones, all letters are positive. */
export function sampleFor(letters: string[], number: number): Values {
  const entries = letters.map((letter, place) => {
    const scatter = Math.sin(12.9898 * (number + 1) + 78.233 * (place + 1)) * 43_758.5453;
    const size = (0.2 + (Math.abs(scatter) % 1)) * (SCALES[number % SCALES.length] ?? 1);
    return [
      letter,
      [number >= POSITIVE_SAMPLES && Math.trunc(scatter) % 2 === 0 ? -size : size, 0],
    ];
  });
  return Object.fromEntries(entries);
}

/** For a term such as (−2)ⁿ, which has a value only at whole numbers. */
function wholeSampleFor(letters: string[], number: number): Values {
  const entries = Object.entries(sampleFor(letters, number));
  return Object.fromEntries(
    entries.map(([letter, [value]]) => [letter, [Math.round(value * 3), 0]]),
  );
}

export function distinctLetters(...terms: Term[]): string[] {
  return [...new Set(lettersIn(...terms))].sort();
}

/** The two terms' values at each sample where both have one that can be trusted. */
function sampled(
  one: Term,
  other: Term,
  take = sampleFor,
): { pair: Estimate[]; isPositive: boolean }[] {
  const letters = distinctLetters(one, other);
  const isSound = ([value, error]: Estimate): boolean =>
    Number.isFinite(value) && error <= 1e-6 * Math.max(1, Math.abs(value));
  return Array.from({ length: letters.length > 0 ? SAMPLES : FEWEST_SHARED }, (_, number) => ({
    pair: [one, other].map((term) => evaluate(term, take(letters, number))),
    isPositive: number < POSITIVE_SAMPLES,
  })).filter(({ pair }) => pair.every(isSound));
}

/** Whether they are equal wherever both have a value, or only while the letters are positive. */
export function equalityOf(one: Term, other: Term): "always" | "ifPositive" | "no" {
  if (one.kind === "number" && other.kind === "number")
    return numberOf(one) === numberOf(other) ? "always" : "no";
  const scattered = sampled(one, other);
  const samples =
    scattered.length < FEWEST_SHARED ? sampled(one, other, wholeSampleFor) : scattered;
  const misses = samples.filter(
    ({ pair: [first, second] }) => !first || !second || !areEqual(first, second),
  );
  if (samples.length < FEWEST_SHARED || misses.some(({ isPositive }) => isPositive)) return "no";
  if (misses.length === 0) return "always";
  return samples.some(({ isPositive }) => isPositive) ? "ifPositive" : "no";
}

export function isEqual(one: Term, other: Term): boolean {
  return equalityOf(one, other) === "always";
}

/** The fixed number, other than zero, by which `other` must be multiplied to give `one`. */
export function ratioOf(one: Term, other: Term): number | undefined {
  const pairs = sampled(one, other).map(({ pair: [first = EXACT_ONE, second = EXACT_ONE] }) => ({
    ratio: combined((above, below) => above / below, first, second),
    isZero: [first, second].some((side) => areEqual(side, [0, 0])),
  }));
  const [first] = pairs;
  const isFixed = pairs.every(
    ({ ratio, isZero }) => !isZero && first && areEqual(ratio, first.ratio),
  );
  return isFixed && pairs.length >= FEWEST_SHARED ? first?.ratio[0] : undefined;
}
