import type { Context } from "@/lib/judge/readings/reader";
import { tidyAmount } from "./amount";
import { isSameKind, measuresOf } from "./units";
import type { Measure } from "./units";

const ASKS =
  /(?:\b(?:in|into|to|many|of|i|til|mange)|__+|[?=]) (?=([^\d\s][^?,:;.]{0,30}))|\((?=([^()\d][^()]{0,12})\))/gi;
const STATES = /\d ?(?=([\p{L}°][^\s,?;:]{0,12}))/gu;
const MOST_LOOKED_AT = 12;
const MOST_WORDS_IN_UNIT = 4;

/** Each quantity that a question can ask for, with a unit that measures it. */
const QUANTITIES: [RegExp, string][] = Object.entries({
  "speed|velocity|how fast|fart": "m/s",
  "acceleration|akselerasjon": "m/s2",
  "area|areal": "m2",
  "volume|capacity|volum": "l",
  "perimeter|circumference|length|distance|height|width|radius|how far|omkrets|lengde": "m",
  "mass|masse": "kg",
  "force|kraft": "N",
  "energy|work done|energi": "J",
  "power|effekt": "W",
  "pressure|trykk": "Pa",
  "density|tetthet": "kg/m3",
  "current|strøm": "A",
  "charge|ladning": "A s",
  "voltage|potential difference|spenning": "V",
  "resistance|resistans|motstand": "ohm",
  "frequency|frekvens": "Hz",
  "angle|vinkel": "deg",
}).map(([names, unit]) => [
  new RegExp(
    `(?<!\\b(?:of|has|with|an?) )\\b(?:${names})(?:e[nt])?\\b(?! (?:of |is |= )?\\d)`,
    "i",
  ),
  unit,
]);

function matchesOf(pattern: RegExp, { question }: Context): string[] {
  const found = [...tidyAmount(question).matchAll(pattern)];
  return found.slice(-MOST_LOOKED_AT).map((match) => match[1] ?? match[2] ?? "");
}

function unitAtStart(text: string, context: Context): Measure[] {
  const words = text.replace(/\).*/, "").trim().split(" ", MOST_WORDS_IN_UNIT);
  // A lone letter with more words after it is a name or a variable: "to A and B".
  if (words.length > 1 && /^\p{L}$/u.test(words[0] ?? "")) return [];
  for (let count = words.length; count > 0; count--) {
    const isOneUnit =
      count === 1 ||
      /^(square|cubic|degrees) | (per|squared|cubed)\b/i.test(words.slice(0, count).join(" "));
    const measures = isOneUnit ? measuresOf(words.slice(0, count).join(" "), context) : [];
    if (measures.length > 0) return measures;
  }
  return [];
}

/** The unit that the answer must be given in: "…, in cm²", "How many metres…". */
export function unitAskedFor(context: Context, own: Measure[]): Measure[] | undefined {
  const units = matchesOf(ASKS, context).map((text) => unitAtStart(text, context));
  return units.find((unit) => (own.length > 0 ? isSameKind(unit, own) : unit.length > 0));
}

function quantitiesAskedFor(context: Context): Measure[] {
  return QUANTITIES.flatMap(([names, symbol]) =>
    names.test(context.question) ? measuresOf(symbol, context) : [],
  );
}

/** The meanings of a unit that fit the question, if it tells: C is not Celsius in one about charge. */
export function meantIn(unit: Measure[], context: Context): Measure[] {
  const wanted = unit.length > 1 ? quantitiesAskedFor(context) : [];
  const fitting = unit.filter((measure) => isSameKind([measure], wanted));
  return fitting.length > 0 ? fitting : unit;
}

/**
 * Whether a unit suits an answer that the author wrote without one. It is undefined if the question
 * has several units, and does not say which quantity it wants.
 */
export function suitsQuestion(unit: Measure[], context: Context): boolean | undefined {
  const stated = matchesOf(STATES, context)
    .map((text) => measuresOf(text, context))
    .filter((measures) => measures.length > 0);
  if (stated.length === 0) return true;
  if (context.says("times")) return false;
  const wanted = quantitiesAskedFor(context);
  if (wanted.length > 0) return isSameKind(unit, wanted);
  return stated.every((one) => isSameKind(one, unit)) || undefined;
}
