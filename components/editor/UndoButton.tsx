import { useEffect, useEffectEvent } from "react";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import styles from "./Editor.module.css";
import { focusQuestion } from "./row-commands";
import { useEditing } from "./useEditing";

/** Where Ctrl+Z is not the quiz's. */
const OWN_UNDO = "textarea, input:not([type=checkbox]), dialog";

/** Takes back the last change, and says what that was. */
export function UndoButton(): ReactElement {
  const t = useTranslations();
  const { lastDone, undo } = useEditing();
  const [first] = lastDone ?? [];
  const questionId = first && "questionId" in first.edit ? first.edit.questionId : undefined;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isUndo =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || (event.target instanceof Element && event.target.closest(OWN_UNDO))) return;
    event.preventDefault();
    flushSync(undo);
    if (questionId) focusQuestion(questionId);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);

  function lastChange(): string {
    if (!first || !lastDone) return "";
    const { edit, before } = first;
    const index = before.questions.findIndex((question) => question.id === questionId);
    return t(`editor.done.${edit.kind}`, {
      count: lastDone.length,
      number: (index < 0 ? before.questions.length : index) + 1,
      to: "to" in edit ? edit.to + 1 : 0,
    });
  }

  return (
    <>
      <Button icon="undo" aria-disabled={!lastDone} aria-keyshortcuts="Control+Z" onClick={undo}>
        {t("common.undo")}
      </Button>
      <p className={styles.done} aria-live="polite">
        {lastChange()}
      </p>
    </>
  );
}
