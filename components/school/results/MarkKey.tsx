import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Mark } from "@/components/play/review/Mark";
import { OUTCOME_KINDS } from "@/lib/school/results/pupil-order";
import styles from "./MarkKey.module.css";

export function MarkKey(): ReactElement {
  const t = useTranslations("marks");
  return (
    <ul className={styles.key} aria-label={t("table.key")}>
      {OUTCOME_KINDS.map((kind) => (
        <li key={kind}>
          <Mark kind={kind} /> {t(`kinds.${kind}`)}
        </li>
      ))}
      <li>
        <Mark kind="right" isRuled /> {t("ruled")}
      </li>
    </ul>
  );
}
