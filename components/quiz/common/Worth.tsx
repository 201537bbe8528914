import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import styles from "./Worth.module.css";

/** Follows a question's text, if it has more than one mark. */
export function Worth({ marks = 1 }: { marks?: number }): ReactElement | false {
  const [t, locale] = [useTranslations("common"), useLocale()];
  return (
    marks > 1 && (
      <>
        {" "}
        <bdi lang={locale} className={styles.worth}>
          {t("worth", { count: marks })}
        </bdi>
      </>
    )
  );
}
