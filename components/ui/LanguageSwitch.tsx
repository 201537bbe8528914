"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { LOCALE_COOKIE, LOCALE_NAMES, LOCALES } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import styles from "./LanguageSwitch.module.css";
import { setPageCookie } from "./page-cookie";

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function rememberLanguage(locale: Locale): void {
  setPageCookie(LOCALE_COOKIE, locale, "/", COOKIE_SECONDS);
}

export function LanguageSwitch(): ReactElement {
  const t = useTranslations("common");
  const current = useLocale();
  const router = useRouter();
  return (
    <div role="group" aria-label={t("language")} className={styles.switch}>
      {LOCALES.map((locale) => (
        <button
          key={locale}
          type="button"
          lang={locale}
          aria-pressed={locale === current}
          onClick={() => {
            rememberLanguage(locale);
            router.refresh();
          }}
        >
          {LOCALE_NAMES[locale]}
        </button>
      ))}
    </div>
  );
}
