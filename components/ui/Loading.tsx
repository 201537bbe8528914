"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "./Loading.module.css";

export function Loading(): ReactElement {
  const t = useTranslations("common");
  return (
    <p role="status" className={styles.loading}>
      {t("loading")}
    </p>
  );
}
