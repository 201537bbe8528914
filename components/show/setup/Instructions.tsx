"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import styles from "./Instructions.module.css";

const RULES = ["rounds", "answers", "passes", "winning"] as const;
const HINTS = ["short", "guess", "buzzer", "pause"] as const;

export function Instructions({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("setup.instructions");
  return (
    <Dialog title={t("title")} onClose={onClose} wide>
      <div className={styles.rules} tabIndex={-1} data-autofocus>
        {RULES.map((rule) => (
          <section key={rule}>
            <h3>{t(`${rule}.title`)}</h3>
            <p>{t(`${rule}.text`)}</p>
          </section>
        ))}
      </div>
      <section className={styles.hints}>
        <h3>{t("hints")}</h3>
        <ul>
          {HINTS.map((hint) => (
            <li key={hint}>{t(hint)}</li>
          ))}
        </ul>
      </section>
      <DialogButtons>
        <Button tone="primary" onClick={onClose}>
          {t("done")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
