"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Notice } from "@/components/ui/Notice";
import styles from "./Household.module.css";

export type RenewAction = (removesOthers: boolean) => Promise<void>;

export function RenewCode({ renew }: { renew: RenewAction }): ReactElement {
  const t = useTranslations("household.invitation");
  const [stage, setStage] = useState<"idle" | "asking" | "removed">("idle");
  const isAsking = stage === "asking";
  const { call, pending, failure } = useCall();
  const removeOthers = (): void => call(() => renew(true), { onDone: () => setStage("removed") });
  return (
    <>
      <div className={styles.buttons}>
        <Button aria-disabled={pending} onClick={() => call(() => renew(false))}>
          {t("renew")}
        </Button>
        <small className={styles.soft}>{t("renewing")}</small>
      </div>
      <div className={styles.buttons}>
        <Button onClick={() => setStage("asking")}>{t("removeOthers")}</Button>
      </div>
      {stage === "removed" && <Notice tone="good">{t("removed")}</Notice>}
      {failure && !isAsking && <Notice tone="bad">{failure}</Notice>}
      {isAsking && (
        <ConfirmDialog
          title={t("removeOthers")}
          yes={{
            tone: "danger",
            "aria-disabled": pending,
            onClick: removeOthers,
            children: t("remove"),
          }}
          error={failure}
          onClose={() => setStage("idle")}
        >
          <p>{t("removing")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
