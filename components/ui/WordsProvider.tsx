"use client";

import type { ReactElement, ReactNode } from "react";
import { IntlProvider } from "use-intl";
import type { Locale } from "@/lib/i18n/locales";
import type { Catalogue } from "@/lib/i18n/translator";

interface Props {
  locale: Locale;
  words: Partial<Catalogue>;
  children: ReactNode;
}

export function WordsProvider({ locale, words, children }: Props): ReactElement {
  // The provider requires a time zone. It is unused, since `LocalTime` shows the dates.
  return (
    <IntlProvider locale={locale} messages={words} timeZone="UTC">
      {children}
    </IntlProvider>
  );
}
