import { useState } from "react";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Change } from "@/lib/authoring/editor/edit";
import { waitingIn } from "@/lib/authoring/editor/unanswered";
import { Completing } from "./Completing";
import styles from "./Unanswered.module.css";
import { useEditing } from "./useEditing";

/** Says how many drafts wait for an answer, and goes through them. */
export function Unanswered({ onDone }: { onDone(): void }): ReactElement | undefined {
  const t = useTranslations();
  const { quiz, change, lastDone, undo } = useEditing();
  const [isOpen, setOpen] = useState(false);
  const [shownId, setShownId] = useState<string>();
  const waiting = waitingIn(quiz);
  const index = Math.max(
    0,
    waiting.findIndex(({ id }) => id === shownId),
  );
  const shown = waiting[index];
  if (!shown) return undefined;
  const count = waiting.length;
  const last = lastDone?.[0]?.edit;
  const lastId = last?.kind === "complete" || last?.kind === "dismiss" ? last.questionId : "";
  const goOn = (): void => setShownId(waiting[index + 1]?.id);

  function settle(...changes: Change[]): void {
    const areAll = changes.length === count;
    flushSync(() => {
      change(...changes);
      goOn();
      if (areAll) setOpen(false);
    });
    if (areAll) onDone();
  }

  function takeBack(): void {
    undo();
    setShownId(lastId);
  }

  const dismissAll = (): void =>
    settle(...waiting.map(({ id }): Change => ({ kind: "dismiss", questionId: id })));

  return (
    <>
      <Notice tone="warn" className={styles.notice}>
        <div className={styles.line}>
          <p>{t("common.draftsWait", { count })}</p>
          <Button tone="primary" onClick={() => setOpen(true)}>
            {t("editor.drafts.complete", { count })}
          </Button>
          <Button tone="quiet" onClick={dismissAll}>
            {t("editor.drafts.deleteAll", { count })}
          </Button>
        </div>
      </Notice>
      {isOpen && (
        <Dialog title={t("editor.drafts.title")} wide onClose={() => setOpen(false)}>
          <p className={styles.progress} role="status">
            {t("editor.drafts.progress", { number: shown.at + index + 1, count })}
          </p>
          <Completing
            key={shown.id}
            draft={shown}
            onSettle={settle}
            onSkip={count > 1 ? goOn : undefined}
            onUndo={lastId ? takeBack : undefined}
          />
        </Dialog>
      )}
    </>
  );
}
