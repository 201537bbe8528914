import type { Language } from "@/lib/judge/languages/language";

/** More digits than a double holds exactly. Such a number is compared as it is written. */
const MOST_DIGITS = 15;

export function keyOf(value: number): string {
  return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(MOST_DIGITS)));
}

/** The number with a plain decimal point and no thousands marks, if it is one number. */
export function plainNumber(written: string, { decimalComma }: Language): string | undefined {
  const commasMarkThousands = /^[1-9](\d{0,2}(,\d{3})*|\d?(,\d\d)+),\d{3}(\.\d+)?$/.test(written);
  const dotsMarkThousands = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(written);
  const hasOneMark = /^\d*[.,]\d+$/.test(written);
  if (commasMarkThousands && !(hasOneMark && decimalComma)) return written.replaceAll(",", "");
  if (dotsMarkThousands && !(hasOneMark && !decimalComma)) {
    return written.replaceAll(".", "").replace(",", ".");
  }
  return hasOneMark || /^\d+$/.test(written) ? written.replace(",", ".") : undefined;
}

/** The keys of the numbers in a run of digits and marks: one for 1/2, three for 4/7/1776. */
export function keysOfDigits(written: string, language: Language): string[] {
  if (/^[1-9]\d*$/.test(written)) return [written];
  const [above = "", below, ...more] = written.split("/");
  if (below !== undefined && more.length === 0) {
    const value = Number(plainNumber(above, language)) / Number(plainNumber(below, language));
    return [Number.isFinite(value) ? keyOf(value) : written];
  }
  const plain = plainNumber(written, language);
  if (plain === undefined)
    return written.split(/[.,/]/).flatMap((part) => keysOfDigits(part, language));
  // 007 is a name rather than seven.
  return [plain.length > MOST_DIGITS || /^0\d\d/.test(plain) ? plain : keyOf(Number(plain))];
}

const ROMAN = /^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_VALUES: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100, d: 500, m: 1000 };

/** The value of a Roman numeral. Short ones with C, D or M are taken for words: CD, DC, mix. */
export function romanValue(word: string): number | undefined {
  return /^([ivx]|[ivxl]{2,3}|[ivxlcdm]{4,})$/.test(word) ? numeralValue(word) : undefined;
}

/** The value of a word that is known to be meant as a Roman numeral. */
export function numeralValue(word: string): number | undefined {
  if (!ROMAN.test(word)) return undefined;
  const values = [...word].map((letter) => ROMAN_VALUES[letter] ?? 0);
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}
