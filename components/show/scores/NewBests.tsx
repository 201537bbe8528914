"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { Seats } from "@/lib/play/seat";
import type { Score } from "@/lib/show/scores";
import styles from "./Finale.module.css";

/** Names those who beat their best total. A player's first show does not count. */
export function NewBests({
  scores,
  seats,
}: {
  scores: Score[];
  seats: Seats;
}): ReactElement | null {
  const t = useTranslations("show");
  const format = useFormatter();
  const names = scores
    .filter(({ playerId, total }) => total > (seats[playerId]?.totalToBeat ?? Infinity))
    .map(({ playerId }) => seats[playerId]?.name ?? "");
  if (names.length === 0) return null;
  return (
    <p className={styles.best}>
      {scores.length === 1 ? t("newBest") : t("newBestFor", { names: format.list(names) })}
    </p>
  );
}
