import { localeForTag } from "@/lib/i18n/locales";

/** The value that the catalogue uses to pick a language's name. */
export function languageWord(tag: string): string {
  return localeForTag(tag) ?? "other";
}
