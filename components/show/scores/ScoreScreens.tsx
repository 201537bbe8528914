"use client";

import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { Scroller } from "@/components/play/Scroller";
import { playNotes } from "@/components/play/sound/sound";
import { useSkippable } from "@/components/play/input/useSkippable";
import { LinkButton } from "@/components/ui/Button";
import type { Seats } from "@/lib/play/seat";
import type { Score } from "@/lib/show/scores";
import finale from "./Finale.module.css";
import { NewBests } from "./NewBests";
import { ROW_MS, Scoreboard } from "./Scoreboard";
import styles from "@/components/show/Screens.module.css";
import { Studio } from "@/components/show/Studio";
import { FANFARE } from "@/components/show/tunes";
import { isWorthCheering, Winner } from "./Winner";

interface Board {
  scores: Score[];
  seats: Seats;
}

const SPARKS = Array.from({ length: 36 }, (_, index) => index);

/** Without `onMoveOn` it is only watched. */
export function Halfway(props: Board & { busy?: boolean; onMoveOn?: () => void }): ReactElement {
  const { busy, onMoveOn, ...board } = props;
  const t = useTranslations("show");
  useSkippable();
  return (
    <Studio scene="scores">
      <div className={styles.end}>
        <div role="status">
          <p className={styles.kicker}>{t("halfway")}</p>
          <h1 className={styles.scored}>{t("scoreboard")}</h1>
        </div>
        <Scroller>
          <Scoreboard {...board} final={false} staged />
        </Scroller>
        <div>
          {onMoveOn && (
            <NextButton busy={busy} onPress={onMoveOn}>
              {t("toGeneral")}
            </NextButton>
          )}
        </div>
      </div>
    </Studio>
  );
}

/** Without `playId` it is only watched, and leads nowhere. */
export function Finale(props: Board & { playId?: string; unruled?: number }): ReactElement {
  const { playId, unruled = 0, ...board } = props;
  const t = useTranslations("show");
  const marking = useTranslations("marking");
  const cheers = isWorthCheering(board.scores);
  const afterRows = { "--delay": `${board.scores.length * ROW_MS}ms` } as CSSProperties;
  useSkippable();
  return (
    <Studio scene="scores">
      <div className={styles.end} style={afterRows}>
        <h1 className="spoken">{t("scoreboard")}</h1>
        <div
          role="status"
          className={finale.announced}
          onAnimationEnd={() => cheers && playNotes(FANFARE)}
        >
          <Winner {...board} />
          <NewBests {...board} />
        </div>
        <Scroller>
          <Scoreboard {...board} final staged />
        </Scroller>
        {playId && (
          <div className={styles.buttons}>
            <LinkButton href={`/show/${playId}/results`} tone="primary" icon="print">
              {t("results")}
            </LinkButton>
            {unruled > 0 && (
              <LinkButton href={`/show/${playId}/results#close`}>
                {marking("unruled", { count: unruled })}
              </LinkButton>
            )}
            {cheers && (
              <LinkButton href={`/show/${playId}/certificate`}>{t("certificate")}</LinkButton>
            )}
            <LinkButton href="/history/league">{t("league")}</LinkButton>
            <LinkButton href={`/show?again=${playId}`}>{t("playAgain")}</LinkButton>
          </div>
        )}
        <div className={finale.sparks} aria-hidden="true">
          {cheers &&
            SPARKS.map((spark) => (
              // Multiples of primes scatter the sparks alike on the server and in the browser.
              <i
                key={spark}
                style={
                  {
                    left: `${(spark * 37) % 100}%`,
                    "--lag": `${(spark * 173) % 1400}ms`,
                  } as CSSProperties
                }
              />
            ))}
        </div>
      </div>
    </Studio>
  );
}
