import { useEffect, useRef, useState } from "react";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { randomId } from "@/components/sync/random-id";
import { changesToSave } from "@/lib/authoring/editor/finish";
import styles from "./Editor.module.css";
import { useShelfNames } from "./shelf";
import { NEW_DRAFT, useEditing } from "./useEditing";

/**
 * Wraps links and buttons that use the stored quiz. A press first saves the open forms, and goes
 * through once the server has it all. If something cannot be saved, the author is asked.
 */
export function SavingFirst({ children }: { children: ReactNode }): ReactElement {
  const t = useTranslations("editor.leaving");
  const { quiz, drafts, held, uploading, pendingCount, trouble, change } = useEditing();
  const draftCount = useShelfNames(drafts).length;
  const heldCount = useShelfNames(held).length;
  const [pressed, setPressed] = useState<HTMLElement>();
  const isPassing = useRef(false);
  const isSaved = draftCount + heldCount + pendingCount === 0;
  const isStuck = pendingCount > 0 && trouble !== undefined;
  const obstacle = draftCount > 0 ? "unfinished" : heldCount > 0 ? "held" : isStuck && "waiting";

  function saveDrafts(): void {
    const finished = drafts.names().flatMap((name) => {
      const draft = uploading.has(name) ? undefined : drafts.get(name);
      const changes = draft && changesToSave(draft, name === NEW_DRAFT ? randomId() : name, quiz);
      return changes ? { name, changes } : [];
    });
    change(...finished.flatMap(({ changes }) => changes));
    for (const { name } of finished) drafts.put(name, undefined);
  }

  function hold(event: MouseEvent): void {
    if (isPassing.current || isSaved || !(event.target instanceof Element)) return;
    const control = event.target.closest<HTMLElement>("a, button");
    if (!control || control.closest("dialog")) return;
    saveDrafts();
    // A click that opens a new tab cannot be replayed later, so it goes through at once.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    setPressed(control);
  }

  function goOn(control: HTMLElement): void {
    setPressed(undefined);
    isPassing.current = true;
    control.click();
    isPassing.current = false;
  }

  useEffect(() => {
    if (!pressed || !isSaved) return;
    // The timer replays the click outside React's rendering.
    const timer = setTimeout(() => goOn(pressed));
    return () => clearTimeout(timer);
  }, [pressed, isSaved]);

  return (
    <div className={styles.uses} onClickCapture={hold}>
      {pressed && obstacle && (
        <ConfirmDialog
          title={t("title")}
          yes={{ children: t("goOn"), onClick: () => goOn(pressed) }}
          error={undefined}
          onClose={() => setPressed(undefined)}
        >
          <p>{t(obstacle)}</p>
        </ConfirmDialog>
      )}
      {children}
    </div>
  );
}
