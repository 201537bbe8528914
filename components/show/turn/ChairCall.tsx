"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { Portrait } from "@/components/family/household/Portrait";
import type { Seat } from "@/lib/play/seat";
import type { Help } from "@/lib/family/household/member";
import type { Turn } from "@/lib/show/view";
import { HelpList } from "@/components/show/HelpList";
import { nameWidth } from "@/components/show/name-width";
import styles from "@/components/show/Screens.module.css";

interface Props {
  turn: Turn;
  seat: Seat | undefined;
  total: number;
  helps?: Help[];
  /** Absent on a screen that only watches. */
  onStart?: () => void;
  /** Stands under the button. */
  children?: ReactNode;
}

export function ChairCall({
  turn,
  seat,
  total,
  helps = [],
  onStart,
  children,
}: Props): ReactElement {
  const t = useTranslations();
  const seconds = (turn.round.msLeft ?? 0) / 1000;
  const isGeneral = turn.half === "general";
  return (
    <div className={styles.call}>
      <div role="status">
        <p className={styles.kicker}>
          {seat?.portrait && <Portrait name={seat.portrait} className={styles.portrait} />}
          {t(isGeneral ? "show.backToTheChair" : "show.toTheChair")}
        </p>
        <h1 className={styles.name} style={nameWidth(seat?.name ?? "")}>
          {seat?.name}
        </h1>
        <p className={styles.aside}>
          {isGeneral ? t("show.pointsSoFar", { count: total }) : seat?.occupation}
        </p>
      </div>
      <div>
        <p className={styles.aside}>
          {t(`common.kinds.${turn.half}`)} ·{" "}
          {t("show.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })}
        </p>
        <h2 className={styles.subject}>{turn.subject}</h2>
        <HelpList helps={helps} className={styles.helps} />
      </div>
      <div>
        {onStart && <NextButton onPress={onStart}>{t("show.startClock")}</NextButton>}
        {children}
      </div>
    </div>
  );
}
