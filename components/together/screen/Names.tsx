import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useEntrantName } from "@/components/together/useEntrantName";
import { Icon } from "@/components/ui/Icon";
import type { ShownEntrant } from "@/lib/together/views";
import { colourAt } from "./colours";
import styles from "./Names.module.css";

/** Name badges. An entrant keeps its colour through the game. */
export function Names(props: {
  entrants: (ShownEntrant & { memberCount?: number })[];
}): ReactElement {
  const [t, nameOf] = [useTranslations("togetherBoard.lobby"), useEntrantName()];
  return (
    <ul className={styles.names}>
      {props.entrants.map(({ memberCount: count = 0, ...entrant }) => (
        <li key={entrant.playerId} style={colourAt(entrant.number)}>
          <bdi>{nameOf(entrant)}</bdi>
          {entrant.isTeam && count > 0 && (
            <small role="img" aria-label={t("members", { count })}>
              <Icon name="person" />
              {count}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
