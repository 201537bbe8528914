import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";

export type Display = (value: number) => string;

const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel's own limit. */
const LONGEST_PATTERN = 255;
const DATE = "yyyy-mm-dd";

/** Excel shows these built-in formats by the reader's locale, so here they get a neutral form. */
const BY_LOCALE: Record<number, string | undefined> = {
  5: "#,##0",
  6: "#,##0",
  7: "#,##0.00",
  8: "#,##0.00",
  14: DATE,
  22: `${DATE} hh:mm`,
};

export function builtInPattern(id: number): string {
  const isAsianDate = (id >= 27 && id <= 31) || id === 36 || id === 57 || id === 58;
  return BY_LOCALE[id] ?? (isAsianDate ? DATE : getFormatFromId(id));
}

/** Long whole numbers are kept in full, where a narrow column would round them. */
export function generalNumber(value: number): string {
  return Number.isSafeInteger(value) ? String(value) : format("General", value);
}

/**
 * "12,000" is twelve in Norwegian, and "1,852" is nearly two thousand in English. So a lone mark
 * before three digits is dropped if it parts thousands, and is a point otherwise.
 */
export function withClearValue(shown: string, value: number): string {
  const size = Math.abs(value) * (shown.includes("%") ? 100 : 1);
  return shown.replace(
    /^([^\d.,]*)([1-9]\d{0,2})[.,](\d{3})(?=\D*$)/,
    (whole, before: string, left: string, right: string) => {
      if (Math.abs(Number(left + right) - size) < 1) return before + left + right;
      const decimal = `${left}.${right}`;
      return Math.abs(Number(decimal) - size) < 0.001 ? before + decimal : whole;
    },
  );
}

/** Whether a number's cell shows it with a decimal point, as a date's points are not. */
export function showsDecimal(shown: string): boolean {
  return /^[^\d.,]*\d+\.\d+\D*$/.test(shown);
}

/** How a number is shown in a cell with this number format. */
export function displayOf(pattern: string, countsFrom1904: boolean): Display {
  const isPlain = !pattern || /^(general|@)$/i.test(pattern);
  if (isPlain || pattern.length > LONGEST_PATTERN || !isValidFormat(pattern)) return generalNumber;
  const { type } = getFormatInfo(pattern);
  const shift = countsFrom1904 && type.startsWith("date") ? DAYS_FROM_1900_TO_1904 : 0;
  // Fractions and accounts are padded with spaces to line up.
  return (value) =>
    withClearValue(
      format(pattern, value + shift, { throws: false, nbsp: false })
        .replace(/ +/g, " ")
        .trim(),
      value,
    );
}
