"use client";

import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Portrait } from "@/components/family/household/Portrait";
import { classes } from "@/components/ui/classes";
import type { Seat, Seats } from "@/lib/play/seat";
import { winnersOf } from "@/lib/show/scores";
import type { Score } from "@/lib/show/scores";
import { HelpList } from "@/components/show/HelpList";
import styles from "./Scoreboard.module.css";

/** The time between one row and the next, as the board fills from last place upwards. */
export const ROW_MS = 650;

const HALFWAY_COLUMNS = ["passes", "total"] as const;
const FINAL_COLUMNS = ["special", "general", ...HALFWAY_COLUMNS] as const;

interface Props {
  scores: Score[];
  seats: Seats;
  /** Both rounds have been played. */
  final: boolean;
  /** In the studio it fills row by row. On paper it is just there. */
  staged?: boolean;
}

function Who({ score, seat }: { score: Score; seat: Seat | undefined }): ReactElement {
  return (
    <div className={styles.person}>
      {seat?.portrait && <Portrait name={seat.portrait} className={styles.portrait} />}
      <div>
        <bdi>{seat?.name}</bdi>{" "}
        <small>{[seat?.occupation, score.subject].filter(Boolean).join(" · ")}</small>{" "}
        <HelpList helps={score.helps} className={styles.helps} />
      </div>
    </div>
  );
}

export function Scoreboard({ scores, seats, final, staged }: Props): ReactElement {
  const t = useTranslations("show");
  const columns = final ? FINAL_COLUMNS : HALFWAY_COLUMNS;
  const winners = final ? winnersOf(scores) : [];
  return (
    <table aria-label={t("scoreboard")} className={classes(styles.board, staged && styles.staged)}>
      <thead>
        <tr>
          <th scope="col">
            <span className="spoken">{t("columns.place")}</span>
          </th>
          <th scope="col" className={styles.who}>
            {t("columns.contender")}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className={styles[column]}>
              {t(`columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map((score, row) => (
          <tr
            key={score.playerId}
            className={classes(winners.includes(score) && styles.winner)}
            style={{ "--delay": `${(scores.length - 1 - row) * ROW_MS}ms` } as CSSProperties}
          >
            <td className={styles.place}>{score.place}</td>
            <th scope="row" className={styles.who}>
              <Who score={score} seat={seats[score.playerId]} />
            </th>
            {columns.map((column) => (
              <td key={column} className={styles[column]}>
                {score[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
