"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { useMsSince } from "@/components/play/useMsSince";
import { countCodes } from "@/lib/mastermind/code";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { BoardView } from "@/lib/mastermind/view";
import { Dial } from "./Dial";
import styles from "@/components/mastermind/Table.module.css";

interface Props {
  view: BoardView;
  seenAt: number | undefined;
  stored: BoardSetup;
}

export function Gauges({ view, seenAt, stored }: Props): ReactElement {
  const t = useTranslations("mastermind.board");
  const format = useFormatter();
  const ms = view.elapsedMs + useMsSince(seenAt, !view.ending);
  // A challenge may be played with another setup than the stored one.
  const isInPlay = countCodes(stored) === countCodes(view.setup);
  return (
    <>
      <dl className={styles.attempts}>
        <dt>{t("attempts")}</dt>
        <dd>{view.attempts}</dd>
      </dl>
      <div className={styles.clock}>
        <Dial totalSeconds={Math.floor(ms / 1000)} />
      </div>
      <dl className={styles.codes}>
        <dt>{t(isInPlay ? "codes" : "storedCodes")}</dt>
        <dd>{format.number(countCodes(stored))}</dd>
      </dl>
    </>
  );
}
