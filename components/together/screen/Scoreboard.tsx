import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useEntrantName } from "@/components/together/useEntrantName";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { TOGETHER } from "@/lib/together/plan";
import type { ScoreLine, StageView } from "@/lib/together/views";
import { colourAt } from "./colours";
import { Fitted } from "./Fitted";
import { Names } from "./Names";
import styles from "./Scoreboard.module.css";

/** Each row starts where it stood, with its old score, and the style sheet moves it from there. */
function Rows({ top }: { top: ScoreLine[] }): ReactElement {
  const [t, nameOf] = [useTranslations("togetherBoard.scores"), useEntrantName()];
  const before = top.toSorted((one, other) => one.placeBefore - other.placeBefore);
  const most = Math.max(...top.map(({ points }) => points));
  return (
    <ol className={styles.rows}>
      {top.map((line, row) => {
        const { playerId, number, place, placeBefore, points, gained } = line;
        const isNew = placeBefore > TOGETHER.placesShown;
        const moves = {
          "--rows-moved": before.indexOf(line) - row,
          "--share": points / most,
          "--share-before": (points - gained) / most,
        } as CSSProperties;
        return (
          <li
            key={playerId}
            className={classes(place === 1 && styles.leader, isNew && styles.new)}
            style={{ ...colourAt(number), ...moves, zIndex: top.length - row }}
          >
            <b className={styles.place}>{place}</b>{" "}
            <bdi className={styles.name}>{nameOf(line)}</bdi>{" "}
            {place < placeBefore && (
              <span className={styles.climbed} role="img" aria-label={t("climbed")}>
                <Icon name="up" />
              </span>
            )}
            {gained > 0 && <small className={styles.gained}>+{gained} </small>}
            <b className={styles.points} data-before={points - gained}>
              <span>{points}</span>
            </b>
          </li>
        );
      })}
    </ol>
  );
}

/** The first few places. */
export function Scoreboard(props: { stage: Extract<StageView, { name: "scores" }> }): ReactElement {
  const { top, round, isRoundOver, isFinal } = props.stage;
  const t = useTranslations("togetherBoard.scores");
  const title = isFinal ? "final" : isRoundOver ? "afterRound" : "soFar";
  // Only a shared lead makes the list longer than the places shown.
  const isCrowded = top.length > TOGETHER.placesShown;
  return (
    <div className={styles.scoreboard}>
      <h2>{t(title, { number: round.number })}</h2>
      <Fitted mostEms={top.length > 3 ? 2.1 : 2.6}>
        {top.length === 0 && <p className={styles.remark}>{t(isFinal ? "noneAtEnd" : "none")}</p>}
        {isCrowded && (
          <>
            <p className={styles.remark}>
              {t("sharedLead", { count: top.length, points: top[0]?.points ?? 0 })}
            </p>
            <Names entrants={top} />
          </>
        )}
        {top.length > 0 && !isCrowded && <Rows top={top} />}
      </Fitted>
    </div>
  );
}
