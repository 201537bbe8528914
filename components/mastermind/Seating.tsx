import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import type { RoundFacts } from "./round";
import styles from "./Table.module.css";

interface Props {
  round: RoundFacts;
  /** Undefined to leave the seat empty again. */
  onSeat: (playerId: string | undefined) => void;
}

export function Seating({ round, onSeat }: Props): ReactElement {
  const t = useTranslations("common");
  const seatedId = round.members.find(({ name }) => name === round.name)?.playerId;
  return (
    <div className={styles.seating}>
      <p aria-hidden="true">{t("whoPlays")}</p>
      <PlayerPicker
        label={t("whoPlays")}
        members={round.members}
        chosenIds={[seatedId]}
        onPick={({ playerId }) => onSeat(playerId === seatedId ? undefined : playerId)}
        compact
      />
    </div>
  );
}
