import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Door } from "@/components/school/room/Door";
import { Button } from "@/components/ui/Button";
import { Failure } from "./Failure";
import styles from "./Host.module.css";
import { useHost, useHostMoves } from "./useHost";

/** Those who wait at the door, and names that the big screen does not show yet. */
export function Arrivals({ openPlayers }: { openPlayers: () => void }): ReactElement | null {
  const t = useTranslations("togetherHost");
  const { view, isPrivate } = useHost();
  const { make, failure } = useHostMoves();
  const unseen = view.entrants.filter(({ isShown }) => isShown === undefined);
  if (unseen.length + view.waiting.length === 0) return null;
  const show = (playerIds: string[], areShown: boolean): void =>
    make({ type: "showNames", playerIds, areShown });
  const unseenIds = unseen.map(({ playerId }) => playerId);
  return (
    <div className={isPrivate ? styles.stack : styles.buttons}>
      {isPrivate && <Door waiting={view.waiting} moves={{ make }} />}
      {!isPrivate && view.waiting.length > 0 && (
        <Button icon="hand" onClick={openPlayers}>
          {t("names.atDoor", { count: view.waiting.length })}
        </Button>
      )}
      {unseen.length > 0 && (
        <section aria-label={t("names.title")} className={styles.newNames}>
          <p>{t("names.waiting", { count: unseen.length })}</p>
          <Button icon="eye" onClick={() => show(unseenIds, true)}>
            {t(isPrivate ? "names.show" : "names.uncover")}
          </Button>
          {isPrivate && (
            <ul>
              {unseen.map(({ playerId, name }) => (
                <li key={playerId}>
                  <bdi>{name}</bdi>
                  <Button
                    tone="quiet"
                    icon="eyeShut"
                    aria-label={t("marking.hide", { name })}
                    // The second click of a double one would land on the name that has moved up.
                    onClick={({ detail }) => detail > 1 || show([playerId], false)}
                  />
                </li>
              ))}
            </ul>
          )}
        </section>
      )}
      <Failure text={failure} />
    </div>
  );
}
