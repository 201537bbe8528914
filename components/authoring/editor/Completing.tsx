import { useEffect, useId, useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { DialogButtons } from "@/components/ui/Dialog";
import { TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import { isEnter, shortcutKey } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { isFull } from "@/lib/authoring/editor/apply";
import type { Change } from "@/lib/authoring/editor/edit";
import { LIMITS } from "@/lib/quiz/limits";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { answerCountOf, markedByHand, optionsOf, withAnswers } from "@/lib/quiz/unanswered";
import type { Unanswered } from "@/lib/quiz/unanswered";
import styles from "./Unanswered.module.css";
import { useEditing } from "./useEditing";

const letterOf = (index: number): string => String.fromCharCode(65 + index);

interface Props {
  draft: Unanswered;
  onSettle(change: Change): void;
  onSkip: (() => void) | undefined;
  onUndo: (() => void) | undefined;
}

/** The second click of a double one would land on the next draft. */
function stopSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** One draft, with a field for its answer or its options to pick from. */
export function Completing({ draft, onSettle, onSkip, onUndo }: Props): ReactElement {
  const t = useTranslations();
  const { quiz } = useEditing();
  const { id: questionId, content } = draft;
  const options = optionsOf(content);
  const [answers, setAnswers] = useState(() => Array<string>(answerCountOf(content)).fill(""));
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const textId = useId();
  const fields = (): HTMLInputElement[] => [...(form.current?.querySelectorAll("input") ?? [])];

  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  function save(question: QuestionContent): void {
    const [found] = problemsWith(question, true);
    if (isFull(quiz)) setProblem(t("editor.drafts.full", { limit: LIMITS.questions }));
    else if (found) setProblem(t(`questions.problems.${found.code}`, found.values));
    else onSettle({ kind: "complete", questionId, content: question });
  }

  function answer(at: number, text: string): void {
    setAnswers(answers.with(at, text));
    setProblem(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = fields().findIndex((field) => field === event.target);
    if (at < 0) return;
    if (event.key === "Enter") {
      event.preventDefault();
      if (!isEnter(event) || event.repeat) return;
      if (at < answers.length - 1) fields()[at + 1]?.focus();
      else save(withAnswers(content, answers));
    }
    const key = shortcutKey(event)?.toUpperCase();
    const named = fields()[options.findIndex((_, index) => key === letterOf(index))];
    named?.focus();
    named?.click();
  }

  return (
    <form
      ref={form}
      className={styles.form}
      onKeyDown={onKeyDown}
      onClickCapture={stopSecondClick}
      onSubmit={(event) => {
        event.preventDefault();
        save(withAnswers(content, answers));
      }}
    >
      <QuestionPicture picture={content.picture} />
      <fieldset aria-labelledby={textId}>
        <p id={textId} className={styles.text} dir="auto">
          <Written text={content.text} />
        </p>
        {options.map((option, at) => (
          <Tick
            key={at}
            type="radio"
            name="option"
            className={styles.option}
            data-autofocus
            checked={answers[0] === option}
            onChange={() => answer(0, option)}
            label={
              <>
                <kbd>{letterOf(at)}</kbd>{" "}
                <bdi>
                  <Written text={option} />
                </bdi>
              </>
            }
          />
        ))}
        {options.length === 0 &&
          answers.map((typed, at) => (
            <TextField
              key={at}
              {...UNASSISTED}
              label={t("editor.drafts.answer", { count: answers.length, number: at + 1 })}
              dir="auto"
              data-autofocus
              value={typed}
              onChange={(event) => answer(at, event.target.value)}
            />
          ))}
      </fieldset>
      {problem ? (
        <Notice tone="bad">{problem}</Notice>
      ) : (
        <p className={styles.progress}>{t(`editor.drafts.${options.length ? "pick" : "type"}`)}</p>
      )}
      <DialogButtons>
        {onUndo && (
          <Button tone="quiet" icon="undo" onClick={onUndo}>
            {t("common.undo")}
          </Button>
        )}
        <Button tone="quiet" onClick={() => onSettle({ kind: "dismiss", questionId })}>
          {t("editor.drafts.delete")}
        </Button>
        {options.length === 0 && (
          <Button onClick={() => save(markedByHand(content))}>{t("editor.drafts.byHand")}</Button>
        )}
        {onSkip && <Button onClick={onSkip}>{t("editor.drafts.skip")}</Button>}
        <Button type="submit" tone="primary" icon="check">
          {t("editor.drafts.save")}
        </Button>
      </DialogButtons>
    </form>
  );
}
