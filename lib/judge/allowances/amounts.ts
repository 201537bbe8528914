import { collect } from "@/lib/common/collect";
import type { Allowance, Comparison } from "@/lib/judge/comparison";
import type { Phrasing } from "@/lib/judge/phrasings";
import { keyOf } from "@/lib/judge/words/digits";
import { isNumber, isYear } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

const isUnit = ({ kind }: Word): boolean => kind === "unit";
const isMonth = ({ kind }: Word): boolean => kind === "month";
const isDay = (word: Word): boolean => isNumber(word) && /^([1-9]|[12]\d|3[01])$/.test(word.key);

/** "The sixties" are the 1960s. */
const decadeOf = (key: string): string => key.replace(/^19(?=[2-9]0s$)/, "");

/** The amount in its measure's smallest unit, so that 1 km equals 1000 m. */
function sizeOf(amount: Word, phrase: Word[]): string | undefined {
  const unit = phrase[amount.at + 1]?.unit;
  return unit?.size ? `${keyOf(Number(amount.key) * unit.size)} ${unit.measure}` : undefined;
}

export const number: Allowance = {
  name: "number",
  strike(comparison) {
    comparison.pairOff(
      (wanted, typed) =>
        isNumber(wanted) && isNumber(typed) && decadeOf(wanted.key) === decadeOf(typed.key),
      (word) => (isNumber(word) ? [decadeOf(word.key)] : []),
    );
  },
};

function pairConverted(comparison: Comparison): void {
  const { phrasing, trial } = comparison;
  const amounts = collect(comparison.extra.filter(isNumber), (word) => sizeOf(word, trial.typed));
  for (const wanted of comparison.missing.filter(isNumber)) {
    const size = sizeOf(wanted, phrasing.words);
    const typed = size && amounts.get(size)?.find((word) => comparison.extra.includes(word));
    if (!typed || trial.question.units.length > 0) continue;
    comparison.pairRuns([wanted], [typed]);
    comparison.excuseMissing(({ at }) => at === wanted.at + 1);
    comparison.excuseExtra(({ at }) => at === typed.at + 1);
  }
}

/** Units that cannot be left out or added: 44 BC is not the year 44. */
const NEEDED_UNITS = ["bc"];
const SCALES = ["celsius", "fahrenheit"];

export const unit: Allowance = {
  name: "unit",
  strike(comparison) {
    if (!comparison.missing.some(isUnit) && !comparison.extra.some(isUnit)) return;
    const { phrasing, trial } = comparison;
    const isDegreesOf = (one: Word, other: Word): boolean =>
      one.key === "degree" && SCALES.includes(other.key);
    comparison.pairOff(
      (wanted, typed) =>
        isUnit(wanted) &&
        isUnit(typed) &&
        (wanted.key === typed.key || isDegreesOf(wanted, typed) || isDegreesOf(typed, wanted)),
      ({ kind, key }) => (kind !== "unit" ? [] : [SCALES.includes(key) ? "degree" : key]),
    );
    pairConverted(comparison);
    // While a number is still missing, units are needed to tell which amount was typed.
    if (comparison.missing.some(isNumber)) return;
    comparison.excuseEitherSide((word, phrase) => {
      if (!isUnit(word)) return false;
      if (NEEDED_UNITS.includes(word.key)) return trial.question.gives(word);
      if (phrase === phrasing.words || word.key === "ad") return true;
      const asked = trial.question.units;
      if (word.key === "percent")
        return (
          asked.includes(word.key) ||
          trial.question.words.some(({ key }) => /^(percent|prosent|%)/.test(key))
        );
      const fits =
        asked.length === 0 ||
        asked.includes(word.key) ||
        (word.key === "degree" && SCALES.some((scale) => asked.includes(scale)));
      return fits || (asked.includes("degree") && SCALES.includes(word.key));
    });
  },
};

/** A date may be fuller than the author's, but not against a fuller one that they gave too. */
function mayAdd(word: Word, { trial, phrasing }: Comparison): boolean {
  const isAlike = [isMonth, isDay, isYear].find((is) => is(word));
  const year = phrasing.words.find(isYear);
  const isFuller = ({ words }: Phrasing): boolean =>
    words.some(isMonth) && words.some(({ key }) => key === year?.key);
  if (!isAlike) return false;
  const given = trial.scheme.phrasings
    .filter(isFuller)
    .flatMap(({ words }) => words.filter(isAlike));
  return given.length === 0 || given.some(({ key }) => key === word.key);
}

export const date: Allowance = {
  name: "date",
  strike(comparison) {
    const { phrasing, trial } = comparison;
    const hasMonth = phrasing.words.some(isMonth);
    if (!hasMonth && !trial.typed.some(isMonth)) return;
    // In a date such as 4/7/1776, either of the first two numbers may be the month.
    const isNumeric = (phrase: Word[]): boolean =>
      phrase.filter(isDay).length === 2 && !phrase.some(isMonth);
    if (isNumeric(trial.typed))
      comparison.pairOff((wanted, typed) => wanted.key === `month ${typed.key}`);
    if (isNumeric(phrasing.words))
      comparison.pairOff((wanted, typed) => typed.key === `month ${wanted.key}`);

    // A date such as 25/12 was read as one fraction, so it is split again here.
    const day = phrasing.words.find(isDay);
    const month = phrasing.words.find(isMonth);
    const asDigits = [day?.key, month?.key.replace("month ", "")];
    const short = comparison.extra.find(
      ({ text }) =>
        text
          .split(/[/.]0?/)
          .sort()
          .join() === asDigits.sort().join(),
    );
    if (day && month && short) comparison.pairRuns([day, month], [short]);

    const lastTyped = trial.typed.length - 1;
    comparison.pairOff(
      (wanted, typed) =>
        isYear(wanted) &&
        typed.at === lastTyped &&
        lastTyped > 1 &&
        wanted.key.slice(2) === typed.key.padStart(2, "0"),
    );
    const hasYearRight = comparison.pairs.some(({ wanted }) => isYear(wanted));
    const isOneDate = (phrase: Word[]): boolean =>
      phrase.filter(isMonth).length === 1 &&
      phrase.filter(isDay).length <= 1 &&
      phrase.filter(isYear).length <= 1;
    comparison.excuseEitherSide((word, phrase) => {
      if (phrase === trial.typed) return isOneDate(phrase) && mayAdd(word, comparison);
      // The year alone also does for a span within it.
      const isYearAlone = !trial.typed.some(isMonth) && phrase.filter(isYear).length === 1;
      if (!isOneDate(phrase) && !isYearAlone) return false;
      if (isYear(word))
        return phrase.some(isDay) && trial.question.wants("exactDay") && trial.question.gives(word);
      return (isMonth(word) || isDay(word)) && hasYearRight && !trial.question.wants("exactDay");
    });
  },
};
