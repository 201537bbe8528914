"use client";

import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextField } from "@/components/ui/Field";
import { useCall } from "@/components/sync/useCall";
import { inFolders } from "@/lib/authoring/library/library";
import type { Sending, SendQuestions, SendTarget, Sent } from "@/lib/authoring/library/library";
import { LIMITS } from "@/lib/quiz/limits";
import styles from "./Dialogs.module.css";

const NEW_QUIZ = "";

interface Props {
  questionIds: string[];
  /** From `sendTargets`. A new quiz is always offered too. */
  targets: SendTarget[];
  /** False if any of the questions is in a starter pack. */
  canMove: boolean;
  send: SendQuestions;
  /** The caller closes the dialog, and says so with `library.send.done`. */
  onDone: (sent: Sent) => void;
  onClose: () => void;
}

/** Moves or copies questions to another quiz. Needs the `library` words. */
export function SendQuestionsDialog(props: Props): ReactElement {
  const { questionIds, targets, canMove, send, onDone, onClose } = props;
  const t = useTranslations();
  const locale = useLocale();
  const [quizId, setQuizId] = useState(NEW_QUIZ);
  const [newName, setNewName] = useState("");
  const { call, pending, failure, forget } = useCall("library");
  const isNew = quizId === NEW_QUIZ;

  function go(way: Sending["way"]): void {
    const to = isNew ? { newName } : { quizId };
    call(() => send({ way, questionIds, to }), { onDone });
  }

  // Enter copies, which takes nothing away from any quiz.
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    go("copy");
  }

  const option = ({ id, name, questionCount: count }: SendTarget): ReactElement => (
    <option key={id} value={id}>
      {t("library.send.target", { name, count, limit: LIMITS.questions })}
    </option>
  );

  return (
    <Dialog
      title={t(`library.send.${canMove ? "title" : "titleCopyOnly"}`, {
        count: questionIds.length,
      })}
      onClose={onClose}
    >
      <form className={styles.form} onSubmit={onSubmit}>
        <SelectField
          label={t("library.send.to")}
          data-autofocus
          value={quizId}
          hint={!canMove && t("library.send.copyOnly")}
          error={!isNew && failure}
          onChange={(event) => {
            setQuizId(event.target.value);
            forget();
          }}
        >
          <option value={NEW_QUIZ}>{t("library.send.newQuiz")}</option>
          {inFolders(targets, locale).map(({ folder, quizzes }) => (
            <optgroup key={folder} label={folder || t("library.own")}>
              {quizzes.map(option)}
            </optgroup>
          ))}
        </SelectField>
        {isNew && (
          <TextField
            label={t("library.send.newName")}
            autoComplete="off"
            value={newName}
            error={failure}
            onChange={(event) => setNewName(event.target.value)}
          />
        )}
        <DialogButtons>
          <Button tone="quiet" onClick={onClose}>
            {t("common.cancel")}
          </Button>
          {canMove && (
            <Button icon="forward" aria-disabled={pending} onClick={() => go("move")}>
              {t("library.send.move")}
            </Button>
          )}
          <Button type="submit" tone="primary" icon="copy" aria-disabled={pending}>
            {t("library.send.copy")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
