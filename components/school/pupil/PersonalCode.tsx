import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "./SeatMenu.module.css";

export function PersonalCode({ code }: { code: string }): ReactElement {
  const t = useTranslations("pupil.code");
  return (
    // It takes a dialog's first focus, so that a stray Enter does not hand the device over.
    <div role="group" aria-label={t("label")} tabIndex={-1} data-autofocus className={styles.code}>
      <p>
        {t("label")} <strong>{code}</strong>
      </p>
      <small>{t("about")}</small>
    </div>
  );
}
