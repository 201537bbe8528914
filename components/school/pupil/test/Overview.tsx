import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { progressOf } from "@/lib/school/pupil/desk";
import type { OnDesk } from "@/lib/school/pupil/desk";
import styles from "./Overview.module.css";

interface Props {
  questions: OnDesk[];
  current?: number;
  className?: string;
  onOpen: (place: number) => void;
}

const LEGEND = ["answered", "partly", "blank"] as const;

/** A tile for each question. Its disc is full, half full or empty, so colour is not the only sign. */
export function Overview({ questions, current, className, onOpen }: Props): ReactElement {
  const t = useTranslations("sitting");
  return (
    <nav aria-label={t("all")} className={classes(styles.overview, className)}>
      <ul className={styles.tiles}>
        {questions.map((question) => {
          const [{ place, isFlagged }, progress] = [question, progressOf(question)];
          const values = { number: place + 1, progress: t(`progress.${progress}`) };
          return (
            <li key={place}>
              <button
                type="button"
                data-progress={progress}
                aria-label={t(isFlagged ? "flaggedTile" : "tile", values)}
                aria-current={place === current ? "step" : undefined}
                onClick={() => onOpen(place)}
              >
                {place + 1}
                <i className={styles.disc} data-progress={progress} />
                {isFlagged && (
                  <b className={styles.flag}>
                    <Icon name="flag" />
                  </b>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      <p aria-hidden="true" className={styles.legend}>
        {LEGEND.map((progress) => (
          <span key={progress}>
            <i className={styles.disc} data-progress={progress} /> {t(`progress.${progress}`)}
          </span>
        ))}
        <span>
          <Icon name="flag" /> {t("flagged")}
        </span>
      </p>
    </nav>
  );
}
