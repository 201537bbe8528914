import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { onDemand, useOnDemand } from "@/components/quiz/common/on-demand";
import { Notice } from "@/components/ui/Notice";
import { pendingIn } from "@/lib/play/marks/waiting";
import type { OwnMarks } from "@/lib/school/room/views";
import styles from "./Ending.module.css";

// No pupil needs it before the end, and it would weigh on every activity's script.
const REVIEW = onDemand(async () => (await import("@/components/play/review/Review")).Review);

export function Score({ marks: { score, outOf, answers } }: { marks: OwnMarks }): ReactElement {
  const t = useTranslations("pupil.end");
  const pending = pendingIn(answers.map(({ outcome }) => outcome));
  return (
    <>
      <div role="group" aria-label={t("score")} className={styles.score}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="45" />
          {score > 0 && (
            <circle cx="50" cy="50" r="45" pathLength={1} strokeDasharray={`${score / outOf} 1`} />
          )}
        </svg>
        <p>
          <strong>{score}</strong> {t("outOf", { outOf })}
        </p>
      </div>
      {pending.count > 0 && <Notice tone="warn">{t("provisional", pending)}</Notice>}
    </>
  );
}

export function OwnAnswers({ marks: { answers } }: { marks: OwnMarks }): ReactElement | undefined {
  const t = useTranslations("pupil");
  const { loaded: Review } = useOnDemand(REVIEW);
  if (!Review || answers.length === 0) return undefined;
  return (
    <Review
      label={t("answers")}
      heading={<h2>{t("answers")}</h2>}
      answers={answers}
      ruledBy="teacher"
      className={styles.answers}
    />
  );
}
