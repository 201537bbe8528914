"use client";

import { useEffect, useRef } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSettled } from "@/components/play/input/useSettled";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { choiceLabels } from "@/lib/quiz/choices";
import type { AnswerProps } from "./AnswerForm";
import styles from "./AnswerForm.module.css";

/** For a question that is answered by picking: by tap, or by the choice's number or letter. */
export function Choices(props: AnswerProps & { choices: string[] }): ReactElement {
  const { choices, step, busy, buzzed, onMove } = props;
  const t = useTranslations("round");
  const group = useRef<HTMLDivElement>(null);
  const ready = useSettled(`${step} ${busy}`) && !busy;
  const labels = choiceLabels(choices);

  useEffect(() => group.current?.focus(), [step]);

  const choose = (choice: number): void => {
    if (ready && choice in choices) onMove({ type: "choose", question: step, choice });
  };
  const pass = (): void => {
    if (ready) onMove({ type: "pass", question: step });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = shortcutKey(event);
    if (key === "enter" && event.repeat) event.preventDefault();
    else if (key === "enter" && event.target === group.current) pass();
    else if (!event.repeat) choose(labels.findIndex((label) => label.toLowerCase() === key));
  };

  return (
    <div
      ref={group}
      role="group"
      aria-label={t("yourAnswer")}
      tabIndex={-1}
      className={styles.choices}
      onKeyDown={onKeyDown}
    >
      {choices.map((choice, index) => (
        <Button key={choice} className={styles.choice} onClick={() => choose(index)}>
          <kbd>{labels[index]}</kbd>{" "}
          <bdi>
            <Written text={choice} />
          </bdi>
        </Button>
      ))}
      <Button className={styles.pass} aria-disabled={!ready} onClick={pass}>
        {props.passLabel ?? t(buzzed ? "giveUp" : "pass")}
      </Button>
    </div>
  );
}
