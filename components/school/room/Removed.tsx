import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import type { RemovedLine } from "@/lib/school/room/views";
import shared from "./Rooms.module.css";
import styles from "./Roster.module.css";
import type { Moves } from "./useMoves";

/** Those whom the teacher has taken out of the room, and the way back for each. */
export function Removed({
  removed,
  moves,
}: {
  removed: RemovedLine[];
  moves: Moves;
}): ReactElement {
  const t = useTranslations("rooms.roster");
  const [askedId, setAskedId] = useState<string>();
  const asked = removed.find(({ playerId }) => playerId === askedId);

  function bringBack(line: RemovedLine): void {
    if (line.hasSuccessor) setAskedId(line.playerId);
    else moves.make({ type: "remove", playerId: line.playerId, isRemoved: false });
  }

  function countEarlier({ playerId }: RemovedLine): void {
    moves.make({ type: "bringWorkBack", playerId });
    setAskedId(undefined);
  }

  return (
    <details className={styles.others}>
      <summary>{t("removed", { count: removed.length })}</summary>
      <div className={shared.buttons}>
        {removed.map((line) => (
          <Button key={line.playerId} icon="undo" onClick={() => bringBack(line)}>
            {t(line.hasSuccessor ? "earlier.button" : "bringBack", {
              name: line.name || t("erased"),
            })}
          </Button>
        ))}
      </div>
      {asked && (
        <ConfirmDialog
          title={t("earlier.title", { name: asked.name || t("erased") })}
          onClose={() => setAskedId(undefined)}
          yes={{
            tone: "primary",
            onClick: () => countEarlier(asked),
            children: t("earlier.confirm"),
          }}
          error={undefined}
        >
          <p>{t("earlier.text")}</p>
        </ConfirmDialog>
      )}
    </details>
  );
}
