"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Scroller } from "@/components/play/Scroller";
import { Unanswered } from "@/components/play/round/Unanswered";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import type { RoundView } from "@/lib/play/round/view";
import { nameWidth } from "@/components/show/name-width";
import styles from "@/components/show/Screens.module.css";
import { isByRuling, isResponse } from "@/lib/play/marks/outcome";

interface Props {
  round: Extract<RoundView, { status: "over" }>;
  name: string;
  /** Over both rounds, once there have been two. */
  total: number | undefined;
  /** The button that moves the show on. */
  children?: ReactNode;
}

export function RoundEnd({ round, name, total, children }: Props): ReactElement {
  const t = useTranslations();
  const { score, passes, previous, reason, revealed } = round;
  const passed = revealed.filter(({ outcome }) => outcome.kind === "passed");
  const cutOff = revealed.filter(({ outcome }) =>
    isResponse(outcome) ? outcome.cameLate : outcome.kind === "unanswered",
  );
  return (
    <div className={styles.end}>
      <div role="status" className={styles.endHead}>
        {typeof previous === "object" && !isByRuling(previous.outcome) && (
          <VerdictLine previous={previous} />
        )}
        <h1 className={styles.kicker}>{t(`round.over.${reason}`)}</h1>
        <p className={styles.scored} style={nameWidth(name)}>
          {t("show.roundScore", { name, score, passes })}{" "}
          {total !== undefined && t("show.total", { count: total })}
        </p>
      </div>
      {passed.length + cutOff.length > 0 && (
        <Scroller>
          <Unanswered title={t("round.passedOn")} questions={passed} />
          <Unanswered title={t("round.atTheBuzzer")} questions={cutOff} />
        </Scroller>
      )}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}
