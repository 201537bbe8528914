"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { failureOf, isCallFailure } from "@/components/sync/call-failure";
import type { CallFailure } from "@/components/sync/call-failure";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { useStored } from "@/components/ui/useStored";
import type { RecentImport } from "@/lib/server/authoring/import/import-undo";
import styles from "./ImportNotice.module.css";

interface Props extends Omit<RecentImport, "quizIds"> {
  quizCount: number;
  /** The quiz that is open, if any. */
  quizId?: string;
  /** Returns the address to go to. */
  undo(importId: string, quizId?: string): Promise<string>;
}

/** Says what the latest import did, and offers to undo it. */
export function ImportNotice(props: Props): ReactElement | null {
  const { id, count, quizCount, quizId, undone, undo } = props;
  const t = useTranslations("transfer.undo");
  const common = useTranslations("common");
  const [dismissed, dismiss] = useStored<string>("dismissed-import");
  const [step, setStep] = useState<"asking" | "undoing" | CallFailure>();
  const news = `${id} ${undone ? "undone" : "stored"}`;
  if (dismissed === news) return null;

  async function confirm(): Promise<void> {
    setStep("undoing");
    try {
      // A whole page, since the editor holds its own copy of the quiz.
      location.assign(await undo(id, quizId));
    } catch (error) {
      setStep(await failureOf(error));
    }
  }

  return (
    <aside className={styles.frame} aria-label={t("latest")}>
      <Notice tone="good">
        <div className={styles.line}>
          <p>{undone ? t("undone", { ...undone }) : t("stored", { count, quizCount })}</p>
          {!undone && <Button onClick={() => setStep("asking")}>{t("offer")}</Button>}
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("dismiss")}
            onClick={() => dismiss(news)}
          />
        </div>
      </Notice>
      {step && (
        <Dialog title={t("title")} onClose={() => setStep(undefined)}>
          <p>{t("text", { count })}</p>
          {isCallFailure(step) && <Notice tone="bad">{common(step)}</Notice>}
          <DialogButtons>
            <Button onClick={() => setStep(undefined)}>{t("keep")}</Button>
            <Button tone="danger" disabled={step === "undoing"} onClick={confirm}>
              {t("confirm")}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </aside>
  );
}
