"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { keepFocus } from "@/components/ui/keep-focus";
import styles from "./ReadAgain.module.css";

export function ReadAgain({ onPress }: { onPress: () => void }): ReactElement {
  const t = useTranslations("round");
  return (
    <Button
      icon="speech"
      className={styles.button}
      aria-label={t("readAgain")}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      <span>{t("readAgain")}</span>
    </Button>
  );
}
