import { startTransition, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/game/useServerCall";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Member } from "@/lib/household/member";

/** False while the database file may still hold the name. */
export type ForgetAction = (playerId: string) => Promise<boolean>;

interface Props {
  member: Member;
  forget: ForgetAction;
  onClose: () => void;
}

export function ForgetDialog({ member: { playerId, name }, forget, onClose }: Props): ReactElement {
  const t = useTranslations("household.forget");
  const common = useTranslations("common");
  const [isFileBusy, setFileBusy] = useState(false);
  const { call, busy, failed } = useServerCall();
  const confirm = (): void =>
    call(async () => ((await forget(playerId)) ? startTransition(onClose) : setFileBusy(true)));
  return (
    <Dialog title={t("title", { name })} onClose={onClose}>
      <p>{t("goes")}</p>
      <p>{t("stays")}</p>
      {isFileBusy && <Notice tone="warn">{t("fileBusy")}</Notice>}
      {failed && <Notice tone="bad">{common(failed)}</Notice>}
      <DialogButtons>
        <Button data-autofocus onClick={onClose}>
          {common(isFileBusy ? "close" : "cancel")}
        </Button>
        <Button tone="danger" aria-disabled={busy} onClick={confirm}>
          {isFileBusy ? common("tryAgain") : t("confirm")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
