import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PairingWays } from "@/components/show/big-screen/PairingDialog";
import type { Invitation } from "@/components/show/big-screen/PairingDialog";
import { useCall } from "@/components/sync/useCall";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import type { Result } from "@/lib/common/result";
import { PAIRINGS } from "@/lib/show/pairing";
import type { Pairing } from "@/lib/show/pairing";
import { Failure } from "./Failure";
import styles from "./Host.module.css";
import { useHost } from "./useHost";

export type Invite = (id: string, pairing: Pairing) => Promise<Result<Invitation, "notInControl">>;

/** Opens the big screen in a window or on a television, and lends a phone the controls. */
export function OtherScreens({ invite }: { invite: Invite }): ReactElement {
  const t = useTranslations("togetherHost.screens");
  const done = useTranslations("bigScreen")("done");
  const { roomId, view } = useHost();
  const { call, failure } = useCall("bigScreen");
  const [offer, setOffer] = useState<Invitation & { pairing: Pairing }>();
  const ask = (pairing: Pairing): void =>
    call(() => invite(roomId, pairing), { onDone: (made) => setOffer({ ...made, pairing }) });
  const close = (): void => setOffer(undefined);
  const device = offer?.pairing === "screen" ? "television" : "phone";
  return (
    <>
      <div className={styles.buttons}>
        <LinkButton icon="screen" href={`/screen/${view.projectorKey}`} target="_blank">
          {t("window")}
        </LinkButton>
        {view.screen.stage.name !== "podium" && (
          <>
            <Button onClick={() => ask("screen")}>{t("television")}</Button>
            <Button icon="phone" onClick={() => ask("controls")}>
              {t("phone")}
            </Button>
          </>
        )}
      </div>
      <Failure text={failure} />
      {offer && (
        <Dialog title={t(device)} onClose={close} wide>
          <p className={styles.soft}>
            {t(`${device}Lead`, { minutes: PAIRINGS.controls.minutes })}{" "}
            {device === "phone" && !view.screen.isFamily && t("phoneHint")}
          </p>
          <PairingWays {...offer} />
          <DialogButtons>
            <Button tone="primary" data-autofocus onClick={close}>
              {done}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
