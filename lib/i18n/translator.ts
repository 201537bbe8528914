import { createTranslator } from "use-intl/core";
import { en } from "./en";
import type { Locale } from "./locales";
import { nb } from "./nb";

/** English is the pattern: a key that another language lacks is a type error. */
export type Catalogue = typeof en;
export type Area = keyof Catalogue;
export type Translator = ReturnType<typeof createTranslator<Catalogue>>;

declare module "use-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalogue;
  }
}

export const CATALOGUES: Record<Locale, Catalogue> = { en, nb };

/** For server code. Client components call `useTranslations`. */
export function translatorFor(locale: Locale): Translator {
  return createTranslator({ locale, messages: CATALOGUES[locale] });
}
