import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Unfinished.module.css";

export interface UnfinishedGame {
  id: string;
  game: string;
  createdAt: number;
  names: string[];
  /** A quiz night whose controls are on another device. */
  isLedElsewhere?: boolean;
}

interface Props {
  t: Translator;
  play: UnfinishedGame;
  gameName: string;
  dismiss: () => Promise<void>;
  takeControls: () => Promise<void>;
}

/** A game to continue. Dismissing it takes a second tap, and works without script. */
export function Unfinished({ t, play, gameName, dismiss, takeControls }: Props): ReactElement {
  const names = play.names.join(", ");
  const label = t("home.dismiss.label", { game: names ? `${gameName}, ${names}` : gameName });
  return (
    <div className={styles.game}>
      <Link href={`/${play.isLedElsewhere ? "join" : play.game}/${play.id}`}>
        <Icon name="play" />
        <span>
          <strong>{names || gameName}</strong>{" "}
          <small>
            {names && `${gameName} · `} <LocalTime at={play.createdAt} dateOnly />
          </small>
        </span>
      </Link>
      {play.isLedElsewhere && (
        <form action={takeControls} className={styles.take}>
          <Button type="submit" icon="phone">
            {t("night.takeControls")}
          </Button>
        </form>
      )}
      <details name="dismiss">
        <summary aria-label={label} title={label}>
          <Icon name="cross" />
        </summary>
        <form action={dismiss}>
          <p>{t("home.dismiss.question")}</p>
          <Button type="submit" tone="danger">
            {t("home.dismiss.yes")}
          </Button>
        </form>
      </details>
    </div>
  );
}
