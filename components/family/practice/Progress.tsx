import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import styles from "./Sitting.module.css";

interface Props {
  marks: boolean[];
  length: number;
  /** The question on screen, from 0. */
  current: number;
}

/** A bead for each question: a tick where it was right, and an arrow where it will come back. */
export function Progress({ marks, length, current }: Props): ReactElement {
  const t = useTranslations("practice");
  return (
    <div className={styles.progress}>
      <p>{t("progress", { number: current + 1, count: length })}</p>
      <div
        role="img"
        aria-label={t("tally", { count: marks.filter(Boolean).length })}
        className={styles.beads}
      >
        {Array.from({ length }, (_, step) => {
          const mark = marks[step];
          if (mark === undefined) {
            return <span key={step} className={classes(step === current && styles.current)} />;
          }
          return (
            <span key={step} className={mark ? styles.right : styles.missed}>
              <Icon name={mark ? "check" : "undo"} />
            </span>
          );
        })}
      </div>
    </div>
  );
}
