import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import type { HostEntrant } from "@/lib/together/views";
import styles from "./Players.module.css";
import { useHost } from "./useHost";

interface Props {
  entrant: HostEntrant;
  name: string;
  onOpen: () => void;
  /** A team's members. */
  children: ReactNode;
}

function Sign({ icon, label }: { icon: IconName; label: string }): ReactElement {
  return (
    <span role="img" aria-label={label} title={label} className={styles.sign}>
      <Icon name={icon} />
    </span>
  );
}

export function EntrantRow({ entrant, name, onOpen, children }: Props): ReactElement {
  const t = useTranslations();
  const { view, isPrivate } = useHost();
  const { members, isShown, hasAnswered, joker, points } = entrant;
  const stage = view.screen.stage.name;
  const isOffline = members.length > 0 && !members.some(({ isOnline }) => isOnline);
  return (
    <li aria-label={name} className={styles.entrant}>
      <div className={styles.line}>
        <button type="button" className={styles.name} onClick={onOpen}>
          <bdi>{name}</bdi> <Icon name="edit" />
        </button>
        {members.length === 0 && <small>{t("togetherHost.players.onPaper")}</small>}
        {joker !== undefined && <small className={styles.joker}>{t("together.joker")}</small>}
        {isShown === false && <Sign icon="eyeShut" label={t("togetherHost.marking.hidden")} />}
        {isOffline && stage !== "podium" && (
          <Sign icon="offline" label={t("togetherHost.players.offline")} />
        )}
        {hasAnswered && stage === "asking" && (
          <Sign icon="check" label={t("togetherHost.players.answered")} />
        )}
        {/* A screen that everybody sees must not tell who is last. */}
        {isPrivate && stage !== "lobby" && (
          <strong className={styles.points}>
            <span aria-hidden>{points}</span>
            <span className="spoken">{t("together.points", { count: points })}</span>
          </strong>
        )}
      </div>
      {children}
    </li>
  );
}
