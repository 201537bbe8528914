import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn } from "@/components/play/review/Given";
import { Written } from "@/components/quiz/Written";
import styles from "./InWords.module.css";
import { onScreen } from "./reviewed";
import type { ReviewingProps } from "./reviewed";

function Labelled(props: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.labelled}>
      <span className={styles.label}>{props.label}:</span> {props.children}
    </div>
  );
}

/** The whole response and the whole key, each as one text. It suits any type. */
export function InWords(props: ReviewingProps & { keyLabel?: string }): ReactElement {
  const { answer, language } = props.question;
  const t = useTranslations("review.columns");
  const response = onScreen(props.outcome);
  return (
    <>
      {response && (
        <Labelled label={t("given")}>
          <bdi lang={language} className="as-written">
            <Given {...givenIn(response)} />
          </bdi>
        </Labelled>
      )}
      {answer && answer !== response?.typed && (
        <Labelled label={props.keyLabel ?? t("answer")}>
          <bdi lang={language} className="as-written">
            <Written text={answer} />
          </bdi>
        </Labelled>
      )}
    </>
  );
}
