"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Portrait } from "@/components/family/household/Portrait";
import { Icon } from "@/components/ui/Icon";
import type { Seat } from "@/lib/play/seat";
import styles from "./Who.module.css";

type Known = Pick<Seat, "name" | "portrait"> | undefined;

/** A player who has no seat or no name any more has been forgotten. */
export function useNameOf(): (player: Known) => string {
  const t = useTranslations("common");
  return (player) => player?.name || t("formerPlayer");
}

/** A face and a name. */
export function Who({ player }: { player: Known }): ReactElement {
  const nameOf = useNameOf();
  return (
    <span className={styles.who}>
      <span className={styles.face}>
        {player?.name && player.portrait ? (
          <Portrait name={player.portrait} className={styles.portrait} />
        ) : (
          <Icon name="person" />
        )}
      </span>
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}
