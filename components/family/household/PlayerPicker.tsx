import type { ReactElement } from "react";
import type { Member } from "@/lib/family/household/member";
import styles from "./PlayerPicker.module.css";
import { Portrait } from "./Portrait";

type Face = Pick<Member, "playerId" | "name" | "portrait">;

interface Props<Player> {
  members: Player[];
  chosenIds: (string | undefined)[];
  /** Also called for one who is already chosen, so that a second tap can unseat them. */
  onPick: (member: Player) => void;
  /** Names the row for a screen reader. */
  label?: string;
  /** On a phone, keeps to one line, which scrolls. */
  compact?: boolean;
}

/** A row of remembered players, each one tap away. Nothing at all until there are any. */
export function PlayerPicker<Player extends Face>(props: Props<Player>): ReactElement | null {
  const { members, chosenIds, onPick, label, compact } = props;
  if (members.length === 0) return null;
  return (
    <div role="group" aria-label={label} className={styles.picker} data-compact={compact}>
      {members.map((member) => (
        <button
          key={member.playerId}
          type="button"
          aria-label={member.name}
          aria-pressed={chosenIds.includes(member.playerId)}
          onClick={() => onPick(member)}
        >
          <Portrait name={member.portrait} />
          <span>{member.name}</span>
        </button>
      ))}
    </div>
  );
}
