"use client";

import { useEffect, useRef, useState } from "react";
import type { FormEvent, KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSettled } from "@/components/play/input/useSettled";
import { ExtraKeys, typeInto } from "@/components/quiz/common/ExtraKeys";
import { Button } from "@/components/ui/Button";
import { UNASSISTED } from "@/components/ui/Field";
import { keepFocus } from "@/components/ui/keep-focus";
import { isEnter } from "@/components/ui/keys";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import type { RoundMove } from "@/lib/play/round/moves";
import type { PosedQuestion } from "@/lib/quiz/posed";
import styles from "./AnswerForm.module.css";
import { useDraft } from "./useDraft";

export interface AnswerProps {
  step: number;
  /** A move is on its way, so the question on screen is about to change. */
  busy: boolean;
  buzzed: boolean;
  /** In place of "Pass". */
  passLabel?: string;
  onMove: (move: RoundMove) => void;
}

export function AnswerForm(
  props: AnswerProps & { roundId: string; question?: PosedQuestion },
): ReactElement {
  const { roundId, question, step, busy, buzzed, onMove } = props;
  const t = useTranslations("round");
  const field = useRef<HTMLInputElement>(null);
  const { text, setText, takesKey } = useDraft(roundId, step, busy);
  const [refusedText, setRefusedText] = useState<string>();
  const mayPass = useSettled(`${step} ${busy}`) && !busy;

  useEffect(() => field.current?.focus(), [step]);

  const pass = (): void => {
    if (!mayPass) return;
    setText("");
    onMove({ type: "pass", question: step });
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!takesKey(event)) return;
    const typed = tidyLine(text);
    if (typed === "") return pass();
    if (isLongerThan(typed, LIMITS.answer)) return setRefusedText(text);
    if (busy) return;
    setText("");
    onMove({ type: "answer", question: step, typed });
  };
  const insert = (key: string): void => {
    if (field.current) setText(typeInto(field.current, key));
  };
  const ignoreFalseEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    if (event.repeat || !isEnter(event)) event.preventDefault();
  };

  return (
    <form className={styles.form} onSubmit={submit} onKeyDown={ignoreFalseEnter}>
      <input
        ref={field}
        {...UNASSISTED}
        autoFocus
        dir="auto"
        enterKeyHint="send"
        aria-label={t("yourAnswer")}
        placeholder={t("placeholder")}
        className={styles.field}
        value={text}
        onChange={(event) => takesKey(event) && setText(event.target.value)}
      />
      <Button
        type="submit"
        tone="primary"
        icon="forward"
        aria-label={t("answer")}
        className={styles.send}
        onMouseDown={keepFocus}
        // Enter also clicks this button, with `detail` 0. Only Enter may pass on an empty field.
        onClick={(event) => event.detail > 0 && tidyLine(text) === "" && event.preventDefault()}
      />
      <Button
        className={styles.pass}
        aria-disabled={!mayPass}
        onMouseDown={keepFocus}
        onClick={pass}
      >
        {props.passLabel ?? t(buzzed ? "giveUp" : "pass")}
      </Button>
      {question?.keypad && (
        <ExtraKeys
          keypad={question.keypad}
          text={text}
          language={question.language}
          onKey={insert}
          className={styles.extras}
        />
      )}
      {refusedText === text && (
        <p role="alert" className={styles.tooLong}>
          {t("refusals.answerTooLong", { limit: LIMITS.answer })}
        </p>
      )}
    </form>
  );
}
