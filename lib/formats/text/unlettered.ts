import { LIMITS } from "@/lib/quiz/limits";
import { asks, indexOfLetter } from "./labels";
import type { Line } from "./line";
import { optionOf } from "./options";
import type { Option } from "./options";

/** More lines than this are a passage of text. */
const MOST_BARE = 100;

/** The lines under a question as its options, when no letters show that they are. */
export function bareOptions(lines: Line[]): Option[] {
  if (lines.length > MOST_BARE) return [];
  const options = lines.map((line, index) => optionOf(line, index));
  return withoutLetters(withoutBullets(options));
}

export function mayBeOptions(lines: Line[]): boolean {
  if (lines.length < 2 || lines.length > LIMITS.wrongAnswers + 1) return false;
  const texts = new Set(lines.map(({ text }) => text));
  return texts.size === lines.length && !lines.some(({ text }) => asks(text));
}

/** Which line below two or more options names one of them, or -1. */
export function keyAmong(lines: Line[]): number {
  const texts = lines.slice(0, LIMITS.parts).map(({ text }) => text);
  return texts.findLastIndex((key, at) => {
    const options = texts.slice(0, at);
    // In a list of single letters or of numbers, one more is just another option.
    const isAlike = (text: string): boolean =>
      /\d/.test(key)
        ? /^-?[\d.,]+$/.test(text)
        : /^\p{L}$/u.test(text) && /[a-z]/.test(text) === /[a-z]/.test(key);
    const isLabel = /^[a-h\d]$/i.test(key) && !options.some(isAlike) && indexOfLetter(key) < at;
    const above = lines.slice(0, at);
    const isLast = lines.length - at <= 3;
    return (
      isLast &&
      mayBeOptions(above) &&
      (isLabel || bareOptions(above).some(({ text }) => text === key))
    );
  });
}

/** "A-Oslo, B-Bergen" are lettered, but "A-vitamin, B-vitamin" are not. */
export function withoutLetters(options: Option[]): Option[] {
  const bare = options.map((option) => ({ ...option, text: option.text.slice(2).trim() }));
  const areLettered = options.every(
    ({ text, label }, at) =>
      !label && /^.(?:-\p{Lu}|[.)]? +\S)/u.test(text) && indexOfLetter(text.charAt(0)) === at,
  );
  return areLettered && bare.length > 1 && bare[0]?.text !== bare[1]?.text ? bare : options;
}

/** Where every line has a star it is a bullet, and a plus among minuses is a tick. */
function withoutBullets(options: Option[]): Option[] {
  const areBullets = options.every((option) => option.isTicked);
  const areSigned = options.every(({ text }) => /^[-+]\D/.test(text));
  return options.map((option) =>
    areSigned || option.text.startsWith("+ ")
      ? { ...option, text: option.text.slice(1).trim(), isTicked: option.text.startsWith("+") }
      : { ...option, isTicked: option.isTicked && !areBullets },
  );
}
