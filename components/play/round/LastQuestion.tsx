import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import type { RoundView } from "@/lib/play/round/view";
import { pictureAddress } from "@/lib/quiz/picture";
import { plainMaths } from "@/lib/quiz/plain-maths";
import styles from "./LastQuestion.module.css";

interface Props {
  previous: RoundView["previous"];
  /** Its verdict. A screen reader says this, and does not repeat the question. */
  children: ReactNode;
  className?: string;
}

/**
 * Boxes a verdict with the question that it is about. It stands above the next question, so that
 * nobody learns one question with another's answer.
 */
export function LastQuestion({ previous, children, className }: Props): ReactElement {
  const t = useTranslations("round");
  const asked = typeof previous === "object" ? previous : undefined;
  return (
    // A long answer or note may have to scroll, and the keyboard must be able to do that.
    <div
      className={classes(styles.last, previous && styles.boxed, className)}
      tabIndex={previous ? 0 : undefined}
    >
      {asked?.picture && <img src={pictureAddress(asked.picture)} alt="" />}
      <div>
        {previous && (
          <p className={styles.asked}>
            {t("lastQuestion")} {asked && <bdi lang={asked.language}>{plainMaths(asked.text)}</bdi>}
          </p>
        )}
        <div role="status">{children}</div>
      </div>
    </div>
  );
}
