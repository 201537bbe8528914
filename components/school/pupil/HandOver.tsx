import { useEffect, useEffectEvent, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { forgetDraft } from "@/components/play/round/useDraft";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { DeviceSeat } from "./seat";

interface Props {
  seat: DeviceSeat;
  name: string;
  /** A move has yet to reach the server, and would be refused once the seat is given up. */
  isUnsent: boolean;
  label: string;
  large?: boolean;
}

/** Passes the device to the next pupil, as soon as the last one's answers are in. */
export function HandOver({ seat, name, isUnsent, label, large }: Props): ReactElement {
  const t = useTranslations();
  const { call, pending, failure } = useCall("join");
  const [presses, setPresses] = useState(0);
  const handOver = (): void => {
    forgetDraft();
    call(seat.handOver);
  };
  const onceSent = useEffectEvent(handOver);
  useEffect(() => {
    if (presses > 0 && !isUnsent) onceSent();
  }, [presses, isUnsent]);

  return (
    <>
      {presses > 0 && isUnsent ? (
        <>
          <Notice tone="warn">{t("pupil.handOver.unsent", { name })}</Notice>
          <Button tone="danger" aria-disabled={pending} onClick={handOver}>
            {t("pupil.handOver.anyway")}
          </Button>
        </>
      ) : (
        <Button large={large} aria-disabled={pending} onClick={() => setPresses(presses + 1)}>
          {label}
        </Button>
      )}
      {failure && <Notice tone="bad">{failure}</Notice>}
    </>
  );
}
