"use client";

import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { SendQuestionsDialog } from "@/components/authoring/library/SendQuestionsDialog";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { SavedQuiz, VersionedQuestion } from "@/lib/authoring/editor/edit";
import { waitingIn } from "@/lib/authoring/editor/unanswered";
import type {
  ChangeLibrary,
  SendQuestions,
  SendTarget,
  Sent,
} from "@/lib/authoring/library/library";
import { CopyPack } from "./CopyPack";
import styles from "./Editor.module.css";
import { EditorHeader } from "./EditorHeader";
import { Entry } from "./Entry";
import type { EntryHandle } from "./Entry";
import { HeldEdit } from "./HeldEdit";
import { KeysDialog } from "./KeysDialog";
import { QuestionList } from "./QuestionList";
import { focusQuestion } from "./row-commands";
import { HELD_ANCHOR, SaveStatus } from "./SaveStatus";
import { Selection } from "./Selection";
import { useShelfNames } from "./shelf";
import { StepThrough } from "./StepThrough";
import { Unanswered } from "./Unanswered";
import { UndoButton } from "./UndoButton";
import { EditingContext, useNewEditing } from "./useEditing";

interface Props {
  quizId: string;
  saved: SavedQuiz;
  isPack: boolean;
  modelWritten: boolean;
  targets: SendTarget[];
  sendQuestions: SendQuestions;
  changeLibrary: ChangeLibrary;
}

/** A held Enter would press each button and field that the focus is handed on to. */
function stopHeldEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

export function Editor(props: Props): ReactElement {
  const { quizId, saved, isPack, modelWritten, targets, sendQuestions, changeLibrary } = props;
  const router = useRouter();
  const sentWords = useTranslations("library.send.done");
  const t = useTranslations("editor");
  const editing = useNewEditing(quizId, saved, isPack);
  const { questions } = editing.quiz;
  const heldNames = useShelfNames(editing.held);
  const entry = useRef<EntryHandle>(null);
  const [currentId, setCurrentId] = useState<string>();
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [dialog, setDialog] = useState<"step" | "keys" | "send">();
  const [sent, setSent] = useState<Sent>();
  const current = Math.max(
    0,
    questions.findIndex((question) => question.id === currentId),
  );
  const chosen = questions.filter((question) => selected.has(question.id));
  const startEntry = (): void => entry.current?.start();

  function toggle(questionId: string): void {
    const next = new Set(selected);
    if (!next.delete(questionId)) next.add(questionId);
    setSelected(next);
    setSent(undefined);
  }

  /** The focus goes to the question that now stands where the first ticked one stood. */
  function endSelection(left: VersionedQuestion[]): void {
    const place = questions.findIndex(({ id }) => selected.has(id));
    flushSync(() => {
      setDialog(undefined);
      setSelected(new Set());
    });
    const heir = left[place] ?? left.at(-1);
    if (heir) focusQuestion(heir.id);
    else startEntry();
  }

  function afterSending(done: Sent): void {
    endSelection(questions.filter(({ id }) => done.way === "copy" || !selected.has(id)));
    setSent(done);
    editing.refresh();
    // The list of quizzes to send to may have a new one.
    router.refresh();
  }

  function stopStepping(index: number): void {
    flushSync(() => setDialog(undefined));
    const reached = questions[index] ?? questions.at(-1);
    if (reached) focusQuestion(reached.id);
    else startEntry();
  }

  return (
    <EditingContext value={editing}>
      <main className={styles.editor} onKeyDownCapture={stopHeldEnter}>
        <EditorHeader
          modelWritten={modelWritten}
          packAction={<CopyPack changeLibrary={changeLibrary} />}
        />
        <div className={styles.toolbar}>
          {chosen.length > 0 ? (
            <Selection
              chosen={chosen}
              onSelect={(ids) => setSelected(new Set(ids))}
              onSend={() => setDialog("send")}
              onDone={endSelection}
            />
          ) : (
            <>
              {!isPack && (
                <Button icon="plus" onClick={startEntry}>
                  <span className={styles.wording}>{t("toolbar.add")}</span>
                </Button>
              )}
              <Button disabled={questions.length === 0} onClick={() => setDialog("step")}>
                {t("step.title")}
              </Button>
            </>
          )}
          {isPack ? (
            <p className={styles.readOnly}>{t("toolbar.readOnly")}</p>
          ) : (
            <>
              <UndoButton />
              <Button tone="quiet" className={styles.keys} onClick={() => setDialog("keys")}>
                {t("keys.title")}
              </Button>
              <SaveStatus />
            </>
          )}
        </div>
        {sent && (
          <Notice tone="good" className={styles.sent}>
            {sentWords(sent.way, {
              count: sent.count,
              name: sent.quizName,
              long: String(sent.turnedOnLong),
            })}
          </Notice>
        )}
        <div id={HELD_ANCHOR}>
          {heldNames.map((name) => (
            <HeldEdit key={name} name={name} />
          ))}
        </div>
        <Unanswered onDone={() => stopStepping(0)} />
        {questions.length === 0 && waitingIn(editing.quiz).length === 0 && (
          <p className={styles.empty}>{t("list.empty")}</p>
        )}
        <QuestionList
          current={current}
          selected={selected}
          hidesDrafts={dialog === "step"}
          onCurrent={setCurrentId}
          onToggle={toggle}
          onAdd={startEntry}
          onStep={() => setDialog("step")}
        />
        {!isPack && <Entry ref={entry} onStep={() => setDialog("step")} />}
        {dialog === "step" && <StepThrough from={current + 1} onClose={stopStepping} />}
        {dialog === "keys" && <KeysDialog onClose={() => setDialog(undefined)} />}
        {dialog === "send" && (
          <SendQuestionsDialog
            questionIds={chosen.map(({ id }) => id)}
            targets={targets}
            canMove={!isPack}
            send={sendQuestions}
            onDone={afterSending}
            onClose={() => setDialog(undefined)}
          />
        )}
      </main>
    </EditingContext>
  );
}
