import type { ReactElement } from "react";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Printed.module.css";

export function Lines({ count, label }: { count: number; label?: string }): ReactElement {
  return (
    <div className={label && styles.whole}>
      {Array.from({ length: count }, (_, line) => (
        <div key={line} className={styles.line}>
          {line === 0 && label && <b>{label}</b>}
        </div>
      ))}
    </div>
  );
}

/** In ems. */
export function workingHeight(marks: number): number {
  return Math.min(20, 2.5 + 2.5 * marks);
}

export function Working({ marks, t }: { marks: number; t: Translator }): ReactElement {
  return (
    <div className={styles.working} style={{ height: `${workingHeight(marks)}em` }}>
      <small>{t("paper.working")}</small>
    </div>
  );
}
