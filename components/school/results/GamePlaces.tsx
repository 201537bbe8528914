import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { GamePlace } from "@/lib/school/results/results";
import { TOGETHER } from "@/lib/together/plan";
import { Card } from "./Card";
import { useDesk } from "./desk";
import styles from "./GamePlaces.module.css";

function Places({ places }: { places: GamePlace[] }): ReactElement {
  const t = useTranslations();
  return (
    <ul className={styles.places}>
      {places.map(({ playerId, name, place, points, wonTieBreak }) => (
        <li key={playerId} className={place === 1 ? styles.winner : undefined}>
          {t("together.place", { place })}{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>{" "}
          <span>
            {t("together.points", { count: points })}
            {wonTieBreak && ` · ${t("marks.places.wonTieBreak")}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Who won a game that was played together. The rest of the page knows only plain marks. */
export function GamePlaces(): ReactElement | null {
  const t = useTranslations("marks.places");
  const { gamePlaces } = useDesk().results;
  if (gamePlaces.length === 0) return null;
  const top = gamePlaces.filter(({ place }, at) => at < TOGETHER.placesShown || place === 1);
  const rest = gamePlaces.slice(top.length);
  return (
    <Card title={t("title")} about={t("about")}>
      <Places places={top} />
      {rest.length > 0 && (
        <details className={styles.rest}>
          <summary>{t("rest", { count: rest.length })}</summary>
          <Places places={rest} />
        </details>
      )}
    </Card>
  );
}
