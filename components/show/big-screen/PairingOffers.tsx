"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { Result } from "@/lib/common/result";
import type { Pairing } from "@/lib/show/pairing";
import styles from "./Pairing.module.css";
import { PairingDialog } from "./PairingDialog";
import type { Invitation } from "./PairingDialog";

export type Invite = (
  playId: string,
  pairing: Pairing,
) => Promise<Result<Invitation, "notInControl">>;

interface Props {
  playId: string;
  invite: Invite;
  /** Asks for the view, which tells whether this device still has the controls. */
  look: () => void;
}

/** The two ways of bringing in a second device. */
export function PairingOffers({ playId, invite, look }: Props): ReactElement {
  const t = useTranslations();
  const { call, pending, failure } = useCall("bigScreen");
  const [shown, setShown] = useState<Invitation & { pairing: Pairing }>();

  const offer = (pairing: Pairing): void =>
    call(() => invite(playId, pairing), {
      onDone: (invitation) => setShown({ ...invitation, pairing }),
      onRefused: look,
    });

  return (
    <div className={styles.offers}>
      <Button icon="screen" aria-disabled={pending} onClick={() => offer("screen")}>
        {t("bigScreen.screen.offer")}
      </Button>
      <Button icon="phone" aria-disabled={pending} onClick={() => offer("controls")}>
        {t("bigScreen.controls.offer")}
      </Button>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {shown && <PairingDialog {...shown} playId={playId} onClose={() => setShown(undefined)} />}
    </div>
  );
}
