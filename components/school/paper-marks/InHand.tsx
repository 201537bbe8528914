import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { columnsOf, needsVersion } from "@/lib/school/paper-marks/grid";
import type { GridRow, Layout } from "@/lib/school/paper-marks/grid";
import styles from "./PaperMarks.module.css";

interface Props {
  layout: Layout;
  row: GridRow;
  column: number;
  /** What can be done with the whole row. */
  children: ReactNode;
}

/** The pupil and the question that the focus is on, with its key. */
export function InHand({ layout, row, column, children }: Props): ReactElement {
  const t = useTranslations("paperMarks");
  const { question: at = -1, label = "" } = columnsOf(layout, row.version)[column] ?? {};
  const question = needsVersion(layout, row) ? undefined : layout.questions[at];
  return (
    <section aria-label={t("inHand")} className={styles.inHand}>
      <header>
        <p>
          <bdi>{row.name}</bdi>
          {question && <span>{t("question", { label })}</span>}
        </p>
        {children}
      </header>
      {/* A long key scrolls, so that the grid below stays where it is. */}
      <div key={at} tabIndex={0} role="group" aria-label={t("withKey")}>
        {question ? (
          <>
            <p className={styles.asked}>
              <b>{question.isDropped ? t("dropped") : t("worth", { outOf: question.outOf })}</b>{" "}
              <span lang={question.language}>
                <Written text={question.text} />
              </span>
            </p>
            <p className={styles.key}>
              <span className="spoken">{t("key")} </span>
              <span lang={question.language}>
                <Written text={question.key} />
              </span>
            </p>
          </>
        ) : (
          <p>{t("chooseVersion")}</p>
        )}
      </div>
    </section>
  );
}
