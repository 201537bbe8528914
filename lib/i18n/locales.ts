export const LOCALES = ["en", "nb"] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language's name for itself, which is never translated. */
export const LOCALE_NAMES: Record<Locale, string> = { en: "English", nb: "Norsk" };

export const LOCALE_COOKIE = "quizmaster.language";

/** Readers of Nynorsk, and of plain "no", are better served by Bokmål than by English. */
const LOCALE_FOR_LANGUAGE = new Map<string, Locale>([
  ["en", "en"],
  ["nb", "nb"],
  ["no", "nb"],
  ["nn", "nb"],
]);

/** The locale for a language tag such as "nb-NO", if there is one. */
export function localeForTag(tag: string): Locale | undefined {
  return LOCALE_FOR_LANGUAGE.get(tag.trim().toLowerCase().split("-")[0] ?? "");
}

/** The language chosen with the switch, else the browser's favourite among ours, else English. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const wishes = (acceptLanguage ?? "")
    .split(",")
    .map((wish) => {
      const [tag = "", weight = "1"] = wish.split(/;\s*q=/);
      return { tag, weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);
  const tags = [chosen ?? "", ...wishes.map(({ tag }) => tag)];
  return tags.map(localeForTag).find((locale) => locale !== undefined) ?? "en";
}
