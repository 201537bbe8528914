import { LOCALES } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { LIMITS } from "@/lib/quiz/limits";
import { countCharacters } from "@/lib/quiz/text";
import { shortenedTo } from "./shorten";

/** One quiz of a series, such as "Rivers (part 2)". */
interface Part {
  name: string;
  part: number;
  locale: Locale;
}

const LAST_NUMBER = /(\d{1,6})\D{0,3}$/;

function endingOf(part: number, locale: Locale): string {
  return translatorFor(locale)("importing.partName", { name: "", part });
}

export function nameOfPart({ name, part, locale }: Part): string {
  const ending = endingOf(part, locale);
  return shortenedTo(name, LIMITS.quizName - countCharacters(ending)) + ending;
}

function partNamed(name: string): Part | undefined {
  const part = Number(LAST_NUMBER.exec(name)?.[1]);
  const locale = LOCALES.find((each) => name.endsWith(endingOf(part, each)));
  return locale && { name: name.slice(0, -endingOf(part, locale).length), part, locale };
}

/** The next free names in a quiz's series, in the language that the series was begun in. */
export function namesAfter(name: string, count: number, locale: Locale, taken: string[]): string[] {
  const last = partNamed(name) ?? { name, part: 1, locale };
  const names: string[] = [];
  for (let part = last.part + 1; names.length < count; part += 1) {
    const next = nameOfPart({ ...last, part });
    if (!taken.includes(next)) names.push(next);
  }
  return names;
}
