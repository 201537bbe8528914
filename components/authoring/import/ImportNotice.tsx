"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { useCall } from "@/components/sync/useCall";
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
  const { id, count, draftCount, quizCount, quizId, undone, undo } = props;
  const t = useTranslations("importing.undo");
  const [dismissed, dismiss] = useStored<string>("dismissed-import");
  const [isAsking, setAsking] = useState(false);
  const { call, pending, failure, forget } = useCall();
  const news = `${id} ${undone ? "undone" : "stored"}`;
  if (dismissed === news) return null;

  const stored = [
    (count > 0 || draftCount === 0) && t("stored", { count, quizCount }),
    draftCount > 0 && t("storedDrafts", { count: draftCount }),
  ];

  // Loads a whole new page, since the editor holds its own copy of the quiz.
  const confirm = (): void => call(async () => location.assign(await undo(id, quizId)));
  const close = (): void => {
    setAsking(false);
    forget();
  };

  return (
    <aside className={styles.frame} aria-label={t("latest")}>
      <Notice tone="good">
        <div className={styles.line}>
          <p>{undone ? t("undone", { ...undone }) : stored.filter(Boolean).join(" ")}</p>
          {!undone && <Button onClick={() => setAsking(true)}>{t("offer")}</Button>}
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("dismiss")}
            onClick={() => dismiss(news)}
          />
        </div>
      </Notice>
      {isAsking && (
        <Dialog title={t("title")} onClose={close}>
          <p>{t("text", { count: count + draftCount })}</p>
          {failure && <Notice tone="bad">{failure}</Notice>}
          <DialogButtons>
            <Button onClick={close}>{t("keep")}</Button>
            <Button tone="danger" aria-disabled={pending} onClick={confirm}>
              {t("confirm")}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </aside>
  );
}
