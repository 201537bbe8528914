import { greatestCommonDivisor } from "@/lib/common/divisor";
import type { Language } from "@/lib/judge/languages/language";
import { plainNumber } from "@/lib/judge/words/digits";
import { read } from "@/lib/judge/words/read";

type Notation = "decimal" | "fraction" | "mixed" | "standard" | "roman" | "exact" | "scaled";

/** A number, and how it was written. */
export interface Literal {
  value: number;
  notation: Notation;
  /** The power of ten of the last digit written: −2 for 2.50. A fraction has none. */
  lastPlace?: number;
  /** A fraction's two numbers. */
  terms?: [number, number];
  /** A fraction in lowest terms, or a power of ten with one digit before the point. */
  isSimplest: boolean;
  isInWords?: boolean;
}

/** The numbers that a text could begin with, and the text after them. */
export interface Opening {
  literals: Literal[];
  rest: string;
}

const DIGITS = String.raw`[1-9]\d{0,2}(?:,\d\d)*(?:[ ,.]\d{3})+(?:[.,]\d+)?(?!\d)|\d*[.,]?\d+`;
const POWER = String.raw`10 ?(?:\^|\*\*|to the power of) ?\(?([+-]?\d{1,3})\)?(?!\d)`;
const MOST_DIGITS = 15;
const MOST_NUMBER_WORDS = 14;

/** The likeliest first. Where a comma is the decimal mark, 2.500 may be either of two numbers. */
function decimalsOf(written: string, language: Language): Literal[] {
  const digits = written.replaceAll(" ", "");
  const isAmbiguous = language.decimalComma && /^\d+\.\d{3}$/.test(digits);
  return [plainNumber(digits, language), ...(isAmbiguous ? [digits] : [])].flatMap((plain) => {
    if (!plain || plain.replace(/^[0.]+|0+$/g, "").length > MOST_DIGITS + 1) return [];
    const lastPlace = 0 - (plain.split(".")[1]?.length ?? 0);
    return { value: Number(plain), notation: "decimal", lastPlace, isSimplest: true };
  });
}

function fractionOf(whole: number, above: number, below: number): Literal[] {
  if (below === 0 || Number.isNaN(above / below)) return [];
  const isLowest = below !== 1 && greatestCommonDivisor(above, below) === 1;
  const isSimplest = isLowest && (whole === 0 || above < below);
  const notation = whole === 0 ? "fraction" : "mixed";
  return [{ value: whole + above / below, notation, terms: [above, below], isSimplest }];
}

function timesTenTo(digits: string, power: string, language: Language): Literal[] {
  return decimalsOf(digits, language).map(({ value, lastPlace = 0 }) => ({
    value: Number(`${value}e${power}`),
    notation: "standard",
    lastPlace: lastPlace + Number(power),
    isSimplest: value >= 1 && value < 10,
  }));
}

function recurring(start: string, repeated: string): Literal[] {
  const value = Number(start.replace(",", ".") + repeated.repeat(20));
  return [{ value, notation: "decimal", isSimplest: true }];
}

type Build = (parts: string[], language: Language) => Literal[];

const NOTATIONS: [RegExp, Build][] = (
  [
    [
      String.raw`(\d+) (?:and |og )?(\d+) ?/ ?(\d+)`,
      ([whole, above, below]) => fractionOf(Number(whole), Number(above), Number(below)),
    ],
    [
      String.raw`(${DIGITS}) ?(?:/|over|out of|in|av) ?(${DIGITS})`,
      (terms, language) => {
        const [above = NaN, below = NaN] = terms.map((one) => decimalsOf(one, language)[0]?.value);
        return fractionOf(0, above, below);
      },
    ],
    [
      String.raw`(?:(${DIGITS}) ?(?:[x*]|times) ?)?${POWER}`,
      ([digits = "1", power = ""], language) => timesTenTo(digits, power, language),
    ],
    [
      String.raw`(${DIGITS}) ?e([+-]?\d{1,3})(?!\d)`,
      ([digits = "", power = ""], language) => timesTenTo(digits, power, language),
    ],
    [
      String.raw`(\d*[.,]\d*?)(?:\((\d+)\)|(\d\u0307(?:\d*\u0307)*)|(\d) ?(?:recurring|repeating|r\b)|(\d{1,6}?)\5+\.\.\.)`,
      ([start = "", ...repeats]) => recurring(start, repeats.join("").replaceAll("\u0307", "")),
    ],
    [`(${DIGITS})`, ([digits = ""], language) => decimalsOf(digits, language)],
  ] satisfies [string, Build][]
).map(([pattern, build]) => [new RegExp(`^${pattern}`, "i"), build]);

function inDigits(text: string, language: Language): Opening | undefined {
  for (const [pattern, build] of NOTATIONS) {
    const [whole, ...parts] = pattern.exec(text) ?? [];
    if (whole) return { literals: build(parts, language), rest: text.slice(whole.length).trim() };
  }
  return undefined;
}

function spoken(parts: string[], language: Language): Literal | undefined {
  const [word, ...more] = read(parts.join(" "), language);
  const last = parts.at(-1)?.toLowerCase() ?? "";
  const below = language.fractions.get(last);
  const value = word?.kind === "number" && more.length === 0 ? Number(word.key) : NaN;
  if (Number.isNaN(value)) return undefined;
  if (below && !Number.isInteger(value)) {
    const whole = Math.floor(value);
    const [fraction] = fractionOf(whole, Math.round((value - whole) * below), below);
    return fraction && { ...fraction, isInWords: true };
  }
  if (!language.cardinals.has(last)) return undefined;
  return { value, notation: "decimal", isSimplest: true, isInWords: true };
}

/** "Three quarters", "1.8 billion". */
function inWords(text: string, language: Language): Opening | undefined {
  const parts = text.split(/(?<=\p{L})-|,? /u);
  for (let count = Math.min(parts.length, MOST_NUMBER_WORDS); count > 0; count--) {
    const literal = spoken(parts.slice(0, count), language);
    if (literal) return { literals: [literal], rest: parts.slice(count).join(" ") };
  }
  return undefined;
}

/** Each way of reading a number at the start of a text that has no sign. */
export function* openingsOf(text: string, language: Language): Generator<Opening> {
  for (const readOpening of [inDigits, inWords]) {
    const opening = readOpening(text, language);
    if (opening) yield opening;
  }
}
