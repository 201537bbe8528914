import { useEffect } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useMsSince } from "@/components/play/useMsSince";
import { SUM_MS } from "@/lib/spacemaths/rules";
import styles from "./Cockpit.module.css";

interface Props {
  leftMs: number;
  seenAt: number | undefined;
  /** Asks the server whether the time is up. Undefined while an answer is on its way. */
  onZero: (() => void) | undefined;
}

export function Countdown({ leftMs, seenAt, onZero }: Props): ReactElement {
  const t = useTranslations("spacemaths");
  const left = Math.max(0, leftMs - useMsSince(seenAt, true));
  const isUp = left === 0;
  useEffect(() => {
    if (isUp) onZero?.();
  }, [isUp, seenAt, onZero]);
  return (
    <div role="timer" aria-label={t("play.secondsLeft")} className={styles.countdown}>
      <span>
        <i style={{ scale: `${left / SUM_MS} 1` }} />
      </span>
      {Math.ceil(left / 1000)}
    </div>
  );
}
