import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Icon } from "@/components/ui/Icon";
import type { QuestionFace, ScreenView } from "@/lib/together/views";
import styles from "./Asking.module.css";
import { Clock } from "./Clock";
import { Question, Tags } from "./Question";
import { usePop } from "./sounds";

function Answered({ answered, answering }: ScreenView): ReactElement | false {
  const t = useTranslations("togetherBoard");
  usePop(answered);
  return (
    answering > 0 && (
      <div className={styles.answered} aria-live="off">
        <p>
          {t.rich("answered", { answered, answering, large: (count) => <strong>{count}</strong> })}
        </p>
        <div className={styles.track}>
          <i style={{ width: `${(100 * answered) / answering}%` }} />
        </div>
      </div>
    )
  );
}

interface Props {
  view: ScreenView;
  face: QuestionFace;
  seenAt: number | undefined;
}

/** A question until its answer is shown: open, locked, and through the held breath. */
export function Asking({ view, face, seenAt }: Props): ReactElement {
  const t = useTranslations();
  const { stage, clock, isPaused } = view;
  return (
    <div className={styles.asking} data-stage={stage.name}>
      <Question face={face} />
      <div className={styles.foot}>
        <div>{stage.name !== "reveal" && <Answered {...view} />}</div>
        {stage.name === "asking" && <Tags face={face} />}
        {stage.name === "checking" && (
          <p className={styles.locked}>
            <Icon name="lock" /> {t("together.answersAreIn")}
          </p>
        )}
        {stage.name === "reveal" && <p className={styles.breath}>{t("togetherBoard.breath")}</p>}
        <div>
          {stage.name === "asking" && clock && (
            <Clock {...clock} seenAt={seenAt} isPaused={isPaused} />
          )}
        </div>
      </div>
    </div>
  );
}
