import { useEffect, useMemo, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { usePreview } from "@/components/sync/usePreview";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { draftOf } from "@/lib/authoring/editor/draft";
import type { VersionedQuestion } from "@/lib/authoring/editor/edit";
import { askingKey } from "@/lib/authoring/editor/warnings";
import type { Description } from "@/lib/judge/describe";
import { carryOnIn, controlOf } from "@/components/quiz/editing/form-controls";
import { KeptRulings } from "./KeptRulings";
import { MoveDialog } from "./MoveDialog";
import { QuestionRow } from "./QuestionRow";
import styles from "./QuestionRow.module.css";
import { Rewrite } from "./Rewrite";
import { anchorOf, commandFor, focusQuestion, itemOf } from "./row-commands";
import type { RowCommand } from "./row-commands";
import { useShelfNames } from "./shelf";
import { TryAnswer } from "./TryAnswer";
import { NEW_DRAFT, useEditing } from "./useEditing";
import { useLinkedAnchor } from "./useLinkedAnchor";
import { useRowDrag } from "./useRowDrag";
import type { RowDrag } from "./useRowDrag";

interface Props {
  current: number;
  selected: ReadonlySet<string>;
  /** Set during step-through, which shows a question's draft itself. */
  hidesDrafts: boolean;
  onCurrent: (questionId: string) => void;
  onToggle: (questionId: string) => void;
  onAdd: () => void;
  onStep: () => void;
}

/** Lifts the dragged row, and draws a line where it would land. */
function dragClass(drag: RowDrag | undefined, index: number): string | undefined {
  if (index === drag?.from) return styles.dragged;
  if (index !== drag?.to) return undefined;
  return drag.to < drag.from ? styles.landsAbove : styles.landsBelow;
}

export function QuestionList(props: Props): ReactElement {
  const { current, selected, hidesDrafts, onCurrent, onToggle, onAdd, onStep } = props;
  const t = useTranslations("editor.list");
  const { quizId, quiz, revision, readOnly, drafts, change } = useEditing();
  const readings = usePreview<Record<string, Description>>(
    `/api/quizzes/${quizId}/readings`,
    undefined,
    revision,
  ).reply;
  const [removals, setRemovals] = useState(0);
  const rulings = usePreview<Record<string, number>>(
    `/api/quizzes/${quizId}/rulings`,
    undefined,
    `${revision} ${removals}`,
  ).reply;
  const [reviewing, setReviewing] = useState<string>();
  const { questions } = quiz;
  const reviewed = questions.find(({ id }) => id === reviewing);
  const draftNames = useShelfNames(drafts);
  const drafted = hidesDrafts ? [] : draftNames.filter((name) => name !== NEW_DRAFT);
  const strays = drafted.filter((id) => !questions.some((question) => question.id === id));
  const [trying, setTrying] = useState<string>();
  const [moving, setMoving] = useState<string>();
  const linked = useLinkedAnchor();
  const keys = useMemo(() => questions.map(askingKey), [questions]);
  const list = useRef<HTMLOListElement>(null);
  const [drag, takeRow] = useRowDrag(list, ({ from, to }) =>
    reorder(questions[from]?.id ?? "", to),
  );

  // After a reload, carry on with the question that was being edited.
  useEffect(() => {
    const unfinished = drafts.names().find((name) => name !== NEW_DRAFT);
    if (unfinished && !location.hash) itemOf(unfinished)?.scrollIntoView({ block: "center" });
  }, [drafts]);

  function reorder(questionId: string, to: number): void {
    if (!questions[to] || questions[to].id === questionId) return;
    const focused = document.activeElement;
    flushSync(() => change({ kind: "reorder", questionId, to }));
    // A row that is moved in the page loses the focus.
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus();
    itemOf(questionId)?.scrollIntoView({ block: "nearest" });
  }

  function run(command: RowCommand, question: VersionedQuestion, index: number): void {
    const { id: questionId, version } = question;
    const go = (target: VersionedQuestion | undefined): void => target && focusQuestion(target.id);
    onCurrent(questionId);
    const commands: Record<RowCommand, () => void> = {
      previous: () => go(questions[index - 1]),
      next: () => go(questions[index + 1]),
      first: () => go(questions[0]),
      last: () => go(questions.at(-1)),
      select: () => onToggle(questionId),
      try: () => setTrying(trying === questionId ? undefined : questionId),
      rulings: () => setReviewing(questionId),
      step: onStep,
      add: onAdd,
      edit: () => {
        flushSync(() => drafts.begin(questionId, draftOf(question, version)));
        carryOnIn(controlOf(itemOf(questionId), "text"));
        itemOf(questionId)?.scrollIntoView({ block: "nearest" });
      },
      up: () => reorder(questionId, index - 1),
      down: () => reorder(questionId, index + 1),
      move: () => setMoving(questionId),
      delete: () => {
        flushSync(() => change({ kind: "delete", questionId, base: version }));
        const neighbour = questions[index + 1] ?? questions[index - 1];
        if (neighbour) go(neighbour);
        else onAdd();
      },
    };
    commands[command]();
  }

  function onKeyDown(event: KeyboardEvent, question: VersionedQuestion, index: number): void {
    const isOnRow = event.target instanceof Element && event.target.closest("[data-row]");
    const command = isOnRow ? commandFor(event, readOnly) : undefined;
    if (!command) return;
    event.preventDefault();
    run(command, question, index);
  }

  /** Closes a row's form or dialog, and returns the focus to the row. */
  function backTo(questionId: string, close: () => void): void {
    flushSync(close);
    focusQuestion(questionId);
  }

  return (
    <>
      {strays.map((id) => (
        <div key={id} id={anchorOf(id)} className={styles.stray}>
          <Notice tone="warn">{t("stray")}</Notice>
          <Rewrite questionId={id} title={t("strayForm")} purpose="mending" onDone={onAdd} />
        </div>
      ))}
      <ol ref={list} className={classes("ruled-list", styles.list)} aria-label={t("label")}>
        {questions.map((question, index) => {
          const { id } = question;
          const firstAsked = keys.indexOf(keys[index] ?? "");
          return (
            <li
              key={id}
              id={anchorOf(id)}
              className={classes(linked === anchorOf(id) && styles.linked, dragClass(drag, index))}
              onPointerDown={readOnly ? undefined : (event) => takeRow(event, index)}
              onFocus={() => onCurrent(id)}
              onKeyDown={(event) => onKeyDown(event, question, index)}
            >
              {drafted.includes(id) ? (
                <div className={styles.editing}>
                  <span className={styles.number}>{index + 1}</span>
                  <Rewrite
                    questionId={id}
                    title={t("editing", { number: index + 1 })}
                    purpose="mending"
                    onDone={() => backTo(id, () => onCurrent(id))}
                  />
                </div>
              ) : (
                <QuestionRow
                  question={question}
                  number={index + 1}
                  description={quiz.settings.marking === "classic" ? undefined : readings?.[id]}
                  readOnly={readOnly}
                  isCurrent={index === current}
                  isSelected={selected.has(id)}
                  repeats={firstAsked < index ? firstAsked + 1 : undefined}
                  rulings={rulings?.[id] ?? 0}
                  onCommand={(command) => run(command, question, index)}
                />
              )}
              {trying === id && (
                <TryAnswer
                  question={question}
                  onClose={() => backTo(id, () => setTrying(undefined))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {reviewed && (
        <KeptRulings
          question={reviewed}
          number={questions.indexOf(reviewed) + 1}
          onRemoved={() => setRemovals((count) => count + 1)}
          onClose={() => backTo(reviewed.id, () => setReviewing(undefined))}
        />
      )}
      {moving && (
        <MoveDialog
          number={questions.findIndex((question) => question.id === moving) + 1}
          count={questions.length}
          onClose={() => setMoving(undefined)}
          onMove={(number) => {
            backTo(moving, () => setMoving(undefined));
            reorder(moving, number - 1);
          }}
        />
      )}
    </>
  );
}
