import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { MomentField } from "@/components/school/opening/MomentField";
import styles from "./Rooms.module.css";
import type { Moves } from "./useMoves";

interface Props {
  moves: Moves;
  onClose: () => void;
}

export function EndingDialog(props: Props & { playing: number }): ReactElement {
  const { playing, moves, onClose } = props;
  const t = useTranslations();
  const [error, setError] = useState<string>();

  async function end(): Promise<void> {
    const failure = await moves.attempt({ type: "end" });
    if (failure) return setError(failure);
    moves.tell(undefined);
    onClose();
  }

  return (
    <ConfirmDialog
      title={t("rooms.ending.title")}
      onClose={onClose}
      yes={{ tone: "primary", onClick: end, children: t("rooms.ending.confirm") }}
      error={error}
    >
      <p>
        <strong>{t("rooms.ending.playing", { count: playing })}</strong> {t("rooms.ending.text")}
      </p>
    </ConfirmDialog>
  );
}

export function ClosingDialog(props: Props & { closesAt: number }): ReactElement {
  const { moves, onClose } = props;
  const t = useTranslations();
  const [closesAt, setClosesAt] = useState(props.closesAt);
  const [error, setError] = useState<string>();

  async function onSubmit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!(closesAt >= 0)) return setError(t("rooms.refusals.noClosing"));
    const failure = await moves.attempt({ type: "moveClosing", closesAt });
    if (failure) setError(failure);
    else onClose();
  }

  return (
    <Dialog title={t("rooms.controls.moveClosing")} onClose={onClose}>
      <form className={styles.stack} noValidate onSubmit={onSubmit}>
        <MomentField
          label={t("rooms.form.closes")}
          at={closesAt}
          hint={t("rooms.form.timeZone", { zone: deviceTimeZone() })}
          error={error}
          onChange={setClosesAt}
        />
        <DialogButtons>
          <Button tone="quiet" onClick={onClose}>
            {t("common.cancel")}
          </Button>
          <Button type="submit" tone="primary">
            {t("rooms.form.save")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
