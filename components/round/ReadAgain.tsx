"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import styles from "./ReadAgain.module.css";

export function ReadAgain({ onPress }: { onPress: () => void }): ReactElement {
  const t = useTranslations("round");
  return (
    <Button
      icon="speech"
      className={styles.button}
      aria-label={t("readAgain")}
      // A click must not take the focus from an answer field.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <span>{t("readAgain")}</span>
    </Button>
  );
}
