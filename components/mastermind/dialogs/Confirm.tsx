"use client";

import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSettled } from "@/components/play/input/useSettled";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { shortcutKey } from "@/components/ui/keys";

interface Props {
  about: "showCode" | "quit" | "useSetup" | "coach" | "newGame";
  /** The ways of saying yes. The first is the usual one. */
  answers: { label: string; onChoose: () => void }[];
  onNo: () => void;
}

const STEPS: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

/** Arrows and Enter choose, Y (or J, for ja) says yes, and N or Esc says no. */
export function Confirm({ about, answers, onNo }: Props): ReactElement {
  const t = useTranslations("mastermind");
  // Yes may appear under a tap meant for the menu. Keys (`detail` 0) are not held back.
  const isSettled = useSettled(about);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const key = shortcutKey(event) ?? "";
    const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-answer]")];
    const at = buttons.findIndex((button) => button === document.activeElement);
    // The Enter that chose the menu item must not go on to confirm it.
    if (event.repeat) event.preventDefault();
    else if (key === "n") onNo();
    else if (key === "y" || key === "j") answers[0]?.onChoose();
    else if (STEPS[key]) buttons.at((at + STEPS[key]) % buttons.length)?.focus();
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog title={t(`confirm.${about}.title`)} onClose={onNo}>
        <p>{t(`confirm.${about}.text`)}</p>
        <DialogButtons>
          {answers.map(({ label, onChoose }, at) => (
            <Button
              key={label}
              tone={at === 0 ? "primary" : "plain"}
              data-answer
              aria-disabled={!isSettled}
              onClick={({ detail }) => (isSettled || detail === 0) && onChoose()}
            >
              {label}
            </Button>
          ))}
          <Button data-answer onClick={onNo}>
            {t("no")}
          </Button>
        </DialogButtons>
      </Dialog>
    </div>
  );
}
