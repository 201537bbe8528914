import { startTransition, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Refusal } from "@/lib/common/result";
import type { Member } from "@/lib/family/household/member";
import type { Unfinished } from "@/lib/server/upkeep/erasing";

/** Resolves to why a file still holds the name, if one does. */
export type ForgetAction = (playerId: string) => Promise<Refusal<Unfinished> | undefined>;

interface Props {
  member: Member;
  forget: ForgetAction;
  onClose: () => void;
}

export function ForgetDialog({ member: { playerId, name }, forget, onClose }: Props): ReactElement {
  const t = useTranslations("household.forget");
  const common = useTranslations("common");
  const [unfinished, setUnfinished] = useState<Refusal<Unfinished>>();
  const { call, pending, failure } = useCall();
  const confirm = (): void =>
    call(async () => {
      const refusal = await forget(playerId);
      if (refusal) setUnfinished(refusal);
      else startTransition(onClose);
    });
  return (
    <Dialog title={t("title", { name })} onClose={onClose}>
      <p>{t("goes")}</p>
      <p>{t("stays")}</p>
      {unfinished && <Notice tone="warn">{t(unfinished.code, unfinished.values)}</Notice>}
      {failure && <Notice tone="bad">{failure}</Notice>}
      <DialogButtons>
        <Button data-autofocus onClick={onClose}>
          {common(unfinished ? "close" : "cancel")}
        </Button>
        <Button tone="danger" aria-disabled={pending} onClick={confirm}>
          {unfinished ? common("tryAgain") : t("confirm")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
