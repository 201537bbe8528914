import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { MomentField } from "@/components/school/opening/MomentField";
import { useCall } from "@/components/sync/useCall";
import styles from "./Rooms.module.css";
import type { Moves } from "./useMoves";

interface Props {
  moves: Moves;
  onClose: () => void;
}

export function EndingDialog(props: Props & { playing: number; isTest: boolean }): ReactElement {
  const { playing, moves, onClose } = props;
  const words = props.isTest ? "rooms.endingTest" : "rooms.ending";
  const t = useTranslations();
  const { call, failure } = useCall("rooms");

  function onDone(): void {
    moves.tell(undefined);
    onClose();
  }

  return (
    <ConfirmDialog
      title={t(`${words}.title`)}
      onClose={onClose}
      yes={{
        tone: "primary",
        onClick: () => call(() => moves.send({ type: "end" }), { onDone }),
        children: t(`${words}.confirm`),
      }}
      error={failure}
    >
      <p>
        <strong>{t(`${words}.playing`, { count: playing })}</strong> {t(`${words}.text`)}
      </p>
    </ConfirmDialog>
  );
}

export function ClosingDialog(props: Props & { closesAt: number }): ReactElement {
  const { moves, onClose } = props;
  const t = useTranslations();
  const [closesAt, setClosesAt] = useState(props.closesAt);
  const { call, failure } = useCall("rooms");

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    call(
      async () =>
        closesAt >= 0 ? moves.send({ type: "moveClosing", closesAt }) : { code: "noClosing" },
      { onDone: onClose },
    );
  }

  return (
    <Dialog title={t("rooms.controls.moveClosing")} onClose={onClose}>
      <form className={styles.stack} noValidate onSubmit={onSubmit}>
        <MomentField
          label={t("rooms.form.closes")}
          at={closesAt}
          hint={t("rooms.form.timeZone", { zone: deviceTimeZone() })}
          error={failure}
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
