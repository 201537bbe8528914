"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Scroller } from "@/components/play/Scroller";
import { Unanswered } from "@/components/play/round/Unanswered";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import { isOverturned } from "@/lib/play/round/round";
import type { Outcome } from "@/lib/play/round/round";
import type { Revealed, RoundView } from "@/lib/play/round/view";
import { nameWidth } from "@/components/show/name-width";
import styles from "@/components/show/Screens.module.css";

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
  const ofKind = (kind: Outcome["kind"]): Revealed[] =>
    revealed.filter(({ outcome }) => outcome.kind === kind);
  const hasList = revealed.some(({ outcome }) => outcome.kind !== "answered");
  return (
    <div className={styles.end}>
      <div role="status" className={styles.endHead}>
        {previous && previous !== "passed" && !isOverturned(previous.outcome) && (
          <VerdictLine previous={previous} />
        )}
        <h1 className={styles.kicker}>{t(`round.over.${reason}`)}</h1>
        <p className={styles.scored} style={nameWidth(name)}>
          {t("show.roundScore", { name, score, passes })}{" "}
          {total !== undefined && t("show.total", { count: total })}
        </p>
      </div>
      {hasList && (
        <Scroller>
          <Unanswered title={t("round.passedOn")} questions={ofKind("passed")} />
          <Unanswered title={t("round.atTheBuzzer")} questions={ofKind("unanswered")} />
        </Scroller>
      )}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}
