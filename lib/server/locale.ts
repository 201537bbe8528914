import { headers } from "next/headers";
import { chooseLocale, LOCALE_COOKIE } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { Translator } from "@/lib/i18n/translator";
import { readCookie } from "@/lib/server/http/cookies";

export async function currentLocale(): Promise<Locale> {
  const chosen = await readCookie(LOCALE_COOKIE);
  return chooseLocale(chosen, (await headers()).get("accept-language"));
}

export async function currentTranslator(): Promise<Translator> {
  return translatorFor(await currentLocale());
}
