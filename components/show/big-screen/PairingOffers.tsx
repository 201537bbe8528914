"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/sync/useServerCall";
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
  const { call, busy, failed } = useServerCall();
  const [shown, setShown] = useState<Invitation & { pairing: Pairing }>();
  const [isRefused, setRefused] = useState(false);

  const offer = (pairing: Pairing): void =>
    call(async () => {
      const invited = await invite(playId, pairing);
      setRefused(!invited.ok);
      if (!invited.ok) return look();
      setShown({ ...invited.value, pairing });
    });

  return (
    <div className={styles.offers}>
      <Button icon="screen" aria-disabled={busy} onClick={() => offer("screen")}>
        {t("tv.screen.offer")}
      </Button>
      <Button icon="phone" aria-disabled={busy} onClick={() => offer("controls")}>
        {t("tv.controls.offer")}
      </Button>
      {(failed || isRefused) && (
        <Notice tone="bad">{t(failed ? `common.${failed}` : "tv.refusals.notInControl")}</Notice>
      )}
      {shown && <PairingDialog {...shown} playId={playId} onClose={() => setShown(undefined)} />}
    </div>
  );
}
