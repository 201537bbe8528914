import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useWakeLock } from "@/components/play/useWakeLock";
import type { Way } from "@/components/school/projector/Invitation";
import { useWay } from "@/components/school/projector/useWay";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import styles from "./Host.module.css";
import { Now } from "./Now";
import { Players } from "./Players";
import { useHost } from "./useHost";

interface Props {
  ways: Way[];
  /** The choice of screens, for the lobby. */
  screens: ReactNode;
  arrivals: ReactNode;
  controls: ReactNode;
}

/** The page of a host whose screen is private: the key, the answers and the players. */
export function Desk({ ways, screens, arrivals, controls }: Props): ReactElement {
  const t = useTranslations("togetherHost");
  const paused = useTranslations("together")("paused");
  const { name, code, stage, isPaused } = useHost().view.screen;
  const { address } = useWay(ways);
  const isLobby = stage.name === "lobby";
  useWakeLock(stage.name !== "podium");
  return (
    <div data-theme="dusk" className={styles.desk}>
      <header className={styles.top}>
        <h1>{name}</h1>
        <p className={styles.private}>
          <Icon name="lock" /> {t("now.private")}
        </p>
        {stage.name !== "podium" && (
          <p className={styles.soft}>
            {t("now.code")} <strong className={styles.code}>{code}</strong>
          </p>
        )}
      </header>
      <main className={classes(styles.columns, !isLobby && styles.underWay)}>
        <div className={styles.stack}>
          {isPaused && <Notice tone="warn">{paused}</Notice>}
          {isLobby && (
            <div className={styles.card}>
              {address ? (
                <p>
                  <span className={styles.soft}>{t("now.address")}</span> <strong>{address}</strong>
                </p>
              ) : (
                <Notice tone="warn">{t("now.noAddress")}</Notice>
              )}
              <h2 className={styles.code}>{code}</h2>
            </div>
          )}
          {arrivals}
          {isLobby ? screens : <Now />}
        </div>
        <section aria-label={t("players.title")} className={classes(styles.stack, styles.side)}>
          <h2>{t("players.title")}</h2>
          <Players isBrief={!isLobby} />
        </section>
      </main>
      <div className={styles.foot}>{controls}</div>
    </div>
  );
}
