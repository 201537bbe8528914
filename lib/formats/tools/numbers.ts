import type { ChosenReading } from "@/lib/quiz/reading";
import { option, unusable } from "./tool-question";
import type { Answers, Option } from "./tool-question";

/** A number as a tool accepts it: exactly, within a margin, or between two ends. */
export interface Accepted {
  value?: string;
  /** A number, or a percentage with its sign. */
  margin?: string;
  least?: string;
  most?: string;
  /** The ends themselves are not accepted. */
  isOpen?: boolean;
  credit: number;
  feedback?: string;
}

export interface Unit {
  name: string;
  isNeeded: boolean;
  standsFirst: boolean;
}

export function numberIn(text = ""): number {
  return text.trim() === "" ? NaN : Number(text.replace(",", "."));
}

/** Without the noise that a computer's arithmetic leaves in the last places. */
export function writtenNumber(number: number): string {
  return String(Number(number.toPrecision(14)));
}

/** How an author would write what is accepted besides the value: 5 ± 0.1, or 1 to 9. */
function spreadOf({ value, margin = "", least, most }: Accepted, unit: Measuring): string {
  const [middle, low, high] = [numberIn(value), numberIn(least), numberIn(most)];
  const size = Math.abs(numberIn(margin.replace("%", "")));
  const around = (by: string): string => `${unit(writtenNumber(middle))} ± ${by}`;
  if (size > 0 && !Number.isNaN(middle))
    return around(writtenNumber(size) + (margin.includes("%") ? "%" : ""));
  if (!(low < high)) return "";
  const [below, above] = [middle - low, high - middle].map((side) => Number(side.toPrecision(5)));
  if (below === above && !Number.isNaN(middle)) return around(String(above));
  return `${writtenNumber(low)} to ${unit(writtenNumber(high))}`;
}

type Measuring = (number: string) => string;

/** The value is the answer that is shown, and its margin is another answer to accept. */
export function numberAnswers(given: Accepted[], unit?: Unit): Answers {
  const measured: Measuring = (number) => {
    if (!unit) return number;
    return unit.standsFirst ? unit.name + number : `${number} ${unit.name}`;
  };
  const options: Option[] = [];
  let [hasSpread, isChanged] = [false, false];
  for (const accepted of given) {
    const { least, most, credit, feedback } = accepted;
    const value = accepted.value ?? (numberIn(least) === numberIn(most) ? least : undefined);
    const spread = credit > 0 ? spreadOf(accepted, measured) : "";
    // Only the answer itself can insist on a unit.
    const exact = value && !(spread && unit?.isNeeded) ? measured(value) : "";
    for (const text of [exact, spread]) {
      const isNew = text !== "" && !options.some((each) => each.text === text);
      if (isNew) options.push(option(text, credit, feedback));
    }
    hasSpread ||= spread !== "";
    isChanged ||= credit > 0 && !value && (spread === "" || accepted.isOpen === true);
  }
  if (isChanged && !options.some(({ credit }) => credit > 0)) return unusable("numberRange");
  const reading: ChosenReading = {
    ...((hasSpread || unit) && { markAs: "number" }),
    ...(unit?.isNeeded && { form: "withUnit" }),
  };
  return { way: "type", options, reading, doubt: isChanged ? "markingChanged" : undefined };
}
