"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/game/useServerCall";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import styles from "./Household.module.css";

export function RenewCode({ renew }: { renew: () => Promise<void> }): ReactElement {
  const t = useTranslations();
  const { call, busy, failed } = useServerCall();
  return (
    <div className={styles.buttons}>
      <Button aria-disabled={busy} onClick={() => call(renew)}>
        {t("household.invitation.renew")}
      </Button>
      <small className={styles.soft}>{t("household.invitation.renewing")}</small>
      {failed && <Notice tone="bad">{t(`common.${failed}`)}</Notice>}
    </div>
  );
}
