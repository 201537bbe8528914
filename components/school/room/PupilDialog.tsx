import { useOptimistic, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { TextField, Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { PupilAllowances } from "@/lib/school/activity/activity";
import type { PupilLine, RoomFace } from "@/lib/school/room/views";
import shared from "./Rooms.module.css";
import styles from "./Roster.module.css";
import type { Moves } from "./useMoves";

interface Props {
  pupil: PupilLine;
  room: RoomFace;
  showsAllowances: boolean;
  moves: Moves;
  onClose: () => void;
}

/** The class may be watching, so the code and the allowances each take a press to show. */
export function PupilDialog({ pupil, room, showsAllowances, moves, onClose }: Props): ReactElement {
  const t = useTranslations("rooms.pupil");
  const roster = useTranslations("rooms.roster");
  const { playerId } = pupil;
  const name = pupil.name || roster("erased");
  const [typed, setTyped] = useState(pupil.name);
  const [renaming, allowing] = [useCall("rooms"), useCall("rooms")];
  const [{ extraTime, forgiving }, show] = useOptimistic<PupilAllowances>(pupil);

  function rename(event: FormEvent): void {
    event.preventDefault();
    renaming.call(() => moves.send({ type: "rename", playerId, name: typed }), { onDone: onClose });
  }

  function allow(wanted: PupilAllowances): void {
    const store = (): ReturnType<Moves["send"]> => {
      show(wanted);
      return moves.send({ type: "allow", playerId, ...wanted });
    };
    allowing.call(store, { mayOverlap: true });
  }

  function remove(): void {
    const undo = { type: "remove", playerId, isRemoved: false } as const;
    moves.make({ ...undo, isRemoved: true }, { text: t("removed", { name }), about: pupil, undo });
    onClose();
  }

  function letCarryOn(): void {
    moves.make({ type: "reopen", playerId }, { text: t("reopened", { name }), about: pupil });
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      {pupil.mayCarryOn && (
        <div className={shared.warning}>
          <p>{t("reopenHint")}</p>
          <Button icon="undo" onClick={letCarryOn}>
            {t("reopen")}
          </Button>
        </div>
      )}
      {pupil.name !== "" && (
        <>
          <form className={styles.rename} onSubmit={rename}>
            <TextField
              label={t("name")}
              autoComplete="off"
              value={typed}
              error={renaming.failure}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit">{t("rename")}</Button>
          </form>
          <details className={styles.secret}>
            <summary data-autofocus>{t("code")}</summary>
            <p className={styles.seatCode}>{pupil.seatCode}</p>
            <p className={shared.aside}>{t("codeHint")}</p>
          </details>
        </>
      )}
      {room.activity.canBeTimed && (
        <details className={styles.secret} open={showsAllowances}>
          <summary>{t("allowances")}</summary>
          <div className={styles.allowances}>
            <Tick
              label={t("extraTime")}
              checked={extraTime}
              onChange={({ target }) => allow({ extraTime: target.checked, forgiving })}
            />
            <Tick
              label={t("forgiving")}
              checked={forgiving}
              onChange={({ target }) => allow({ extraTime, forgiving: target.checked })}
            />
          </div>
          <p className={shared.aside}>{t("allowancesHint")}</p>
        </details>
      )}
      {allowing.failure && <Notice tone="bad">{allowing.failure}</Notice>}
      <DialogButtons>
        <Button tone="danger" icon="bin" onClick={remove}>
          {t("remove")}
        </Button>
        <Button tone="primary" onClick={onClose}>
          {t("done")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
