"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { LocalTime } from "@/components/ui/LocalTime";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import { RECENT_DAYS } from "@/lib/family/history/league";
import type { LeagueRow, PlayerBests } from "@/lib/family/history/league";
import { Bests } from "./Bests";
import { Choices, Tabs } from "./Choices";
import { Frame } from "./Frame";
import styles from "./Sheets.module.css";
import { TrophyShelf } from "./TrophyShelf";
import { Who } from "./Who";

interface Props {
  rows: LeagueRow[];
  isRecent: boolean;
  bests: PlayerBests[];
  now: number;
}

const FIGURES = ["played", "won", "points", "average"] as const;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function League({ rows, isRecent, bests, now }: Props): ReactElement {
  const t = useTranslations("history.league");
  const recent = t("recent", { days: RECENT_DAYS });
  const periods = [
    { href: "/history/league", label: t("all"), isCurrent: !isRecent },
    { href: "/history/league?period=recent", label: recent, isCurrent: isRecent },
  ];
  return (
    <Frame tools={<PrintButton />}>
      <Tabs current="league" />
      <PrintSheet footer={t("heading")}>
        <header className={styles.head}>
          <h1>{t("heading")}</h1>
          <LocalTime at={now} dateOnly />
        </header>
        {(isRecent || rows.length > 0) && <Choices label={t("period")} choices={periods} />}
        {rows.length > 0 ? (
          <Table rows={rows} period={isRecent ? recent : t("all")} />
        ) : (
          <TrophyShelf
            text={isRecent ? t("noneRecent", { days: RECENT_DAYS }) : t("none")}
            way={{ href: "/show", label: t("play") }}
          />
        )}
        {bests.length > 0 && <Bests players={bests} />}
      </PrintSheet>
    </Frame>
  );
}

function Table({ rows, period }: { rows: LeagueRow[]; period: string }): ReactElement {
  const t = useTranslations("history.league");
  const format = useFormatter();
  return (
    <>
      <table className={styles.league}>
        <caption>{t("caption", { period })}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span className="spoken">{t("columns.place")}</span>
            </th>
            {(["player", ...FIGURES] as const).map((column) => (
              <th key={column} scope="col">
                {t(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.playerId} className={row.place === 1 ? styles.leader : undefined}>
              <td>{row.place}</td>
              <th scope="row">
                <Who player={row} />
              </th>
              {FIGURES.map((figure) => (
                <td key={figure}>
                  {format.number(row[figure], figure === "average" ? ONE_DECIMAL : {})}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.note}>{t("rules")}</p>
    </>
  );
}
