import { localeForTag } from "@/lib/i18n/locales";

/** What the catalogue selects a language's name by. */
export function languageWord(tag: string): string {
  return localeForTag(tag) ?? "other";
}
