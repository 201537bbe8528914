"use client";

import { useEffect, useRef } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSettled } from "@/components/play/input/useSettled";
import type { AnswerProps } from "@/components/play/round/AnswerForm";
import { Written, WrittenList } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import type { RoundMove } from "@/lib/play/round/moves";
import type { Crib } from "@/lib/play/round/view";
import type { PosedQuestion } from "@/lib/quiz/posed";
import styles from "./MasterControls.module.css";
import { ShownChoices } from "./ShownChoices";

interface Props extends AnswerProps {
  /** Both are missing for the moment that the clock takes to start. */
  question: PosedQuestion | undefined;
  crib: Crib | undefined;
}

/** The answer, and the question master's buttons. The first letter of each is its key. */
export function MasterControls({
  question,
  crib,
  step,
  busy,
  buzzed,
  onMove,
}: Props): ReactElement {
  const t = useTranslations();
  const group = useRef<HTMLDivElement>(null);
  const ready = useSettled(`${step} ${busy}`) && !busy;

  useEffect(() => group.current?.focus({ preventScroll: true }), [step]);

  const presses = [
    {
      look: styles.right,
      icon: "check",
      label: t("master.right"),
      move: { type: "hear", question: step, isRight: true },
    },
    {
      look: styles.wrong,
      icon: "cross",
      label: t("master.wrong"),
      move: { type: "hear", question: step, isRight: false },
    },
    {
      look: styles.pass,
      icon: "forward",
      label: t(buzzed ? "round.giveUp" : "round.pass"),
      move: { type: "pass", question: step },
    },
  ] as const;
  const press = (move: RoundMove): void => void (ready && onMove(move));
  const takeBack = (): void => void (step > 0 && press({ type: "takeBack", question: step - 1 }));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat) return event.key === "Enter" ? event.preventDefault() : undefined;
    const key = shortcutKey(event);
    const pressed = presses.find(({ label }) => label.charAt(0).toLowerCase() === key);
    if (pressed) press(pressed.move);
    else if (key === "backspace") takeBack();
  };

  return (
    <div
      ref={group}
      role="group"
      aria-label={t("master.verdict")}
      tabIndex={-1}
      className={styles.controls}
      onKeyDown={onKeyDown}
    >
      {question?.choices && <ShownChoices {...question} choices={question.choices} compact />}
      <section aria-label={t("master.answer")} aria-live="polite" className={styles.crib}>
        <div lang={question?.language} dir="auto" tabIndex={crib?.note ? 0 : undefined}>
          <p className={styles.answer}>{crib && <Written text={crib.answer} />}</p>
          {crib && crib.keywords.length > 0 && (
            <p>
              {t.rich("master.also", {
                keywords: () => <WrittenList texts={crib.keywords} separator=" · " />,
              })}
            </p>
          )}
          {crib?.note && (
            <p className="as-written">
              <Written text={crib.note} />
            </p>
          )}
        </div>
        <Button
          tone="quiet"
          icon="undo"
          aria-disabled={step === 0}
          aria-keyshortcuts="Backspace"
          className={styles.takeBack}
          onClick={takeBack}
        >
          {t("master.takeBack")}
        </Button>
      </section>
      <div className={styles.presses}>
        {presses.map(({ look, icon, label, move }) => (
          <Button
            key={icon}
            icon={icon}
            className={look}
            aria-disabled={!ready}
            aria-keyshortcuts={label.charAt(0)}
            onClick={() => press(move)}
          >
            {label} <kbd aria-hidden="true">{label.charAt(0)}</kbd>
          </Button>
        ))}
      </div>
    </div>
  );
}
