import { useEffect, useEffectEvent } from "react";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { turnsOnLong } from "@/lib/authoring/editor/apply";
import { waitingFor } from "@/lib/authoring/editor/unanswered";
import type { Done } from "@/lib/authoring/editor/undo";
import styles from "./Editor.module.css";
import { focusQuestion } from "./row-commands";
import { useEditing } from "./useEditing";

/** In these elements Ctrl+Z is left to the browser, and does not undo an edit to the quiz. */
const OWN_UNDO = "textarea, input:not([type=checkbox]), dialog";

function questionIdOf([first]: Done[]): string | undefined {
  return first && "questionId" in first.edit ? first.edit.questionId : undefined;
}

/** Takes back the last change, and says what that was. */
export function UndoButton(): ReactElement {
  const t = useTranslations();
  const { lastDone, lastUndone, undo } = useEditing();
  const questionId = questionIdOf(lastDone ?? []);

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

  function describe(step: Done[]): string {
    const [first] = step;
    if (!first) return "";
    const { edit, before } = first;
    const index = before.questions.findIndex((question) => question.id === questionIdOf(step));
    const draft = waitingFor(before, questionIdOf(step) ?? "");
    const change = t(`editor.done.${edit.kind}`, {
      count: step.length,
      number: (index < 0 ? (draft?.at ?? before.questions.length) : index) + 1,
      to: "to" in edit ? edit.to + 1 : 0,
    });
    const turnedOn = step.some((done) => turnsOnLong(done.before.settings, done.edit));
    return turnedOn ? t("editor.done.withLong", { change }) : change;
  }

  return (
    <>
      <Button icon="undo" aria-disabled={!lastDone} aria-keyshortcuts="Control+Z" onClick={undo}>
        {t("common.undo")}
      </Button>
      <p className={styles.done} aria-live="polite">
        {lastUndone
          ? t("editor.undone", { change: describe(lastUndone) })
          : describe(lastDone ?? [])}
      </p>
    </>
  );
}
