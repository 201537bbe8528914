"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/game/useServerCall";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Notice } from "@/components/ui/Notice";
import styles from "./Household.module.css";

export type RenewAction = (removesOthers: boolean) => Promise<void>;

export function RenewCode({ renew }: { renew: RenewAction }): ReactElement {
  const t = useTranslations("household.invitation");
  const common = useTranslations("common");
  const [isAsking, setAsking] = useState(false);
  const { call, busy, failed } = useServerCall();
  const removeOthers = (): void => call(() => renew(true).then(() => setAsking(false)));
  return (
    <>
      <div className={styles.buttons}>
        <Button aria-disabled={busy} onClick={() => call(() => renew(false))}>
          {t("renew")}
        </Button>
        <small className={styles.soft}>{t("renewing")}</small>
      </div>
      <div className={styles.buttons}>
        <Button onClick={() => setAsking(true)}>{t("removeOthers")}</Button>
      </div>
      {failed && !isAsking && <Notice tone="bad">{common(failed)}</Notice>}
      {isAsking && (
        <ConfirmDialog
          title={t("removeOthers")}
          yes={{
            tone: "danger",
            "aria-disabled": busy,
            onClick: removeOthers,
            children: t("remove"),
          }}
          error={failed && common(failed)}
          onClose={() => setAsking(false)}
        >
          <p>{t("removing")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
