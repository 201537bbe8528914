"use client";

import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { keepFocus } from "@/components/ui/keep-focus";
import { RANGES } from "@/lib/mastermind/setup";
import type { BoardSetup } from "@/lib/mastermind/setup";
import styles from "./Menus.module.css";

interface Props {
  setup: BoardSetup;
  onChange: (setup: BoardSetup) => void;
}

const STEP_KEYS: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

function Counter({ of, setup, onChange }: Props & { of: keyof typeof RANGES }): ReactElement {
  const t = useTranslations("mastermind.menu");
  const { least, most } = RANGES[of];
  const value = setup[of];
  const step = (by: number): void =>
    onChange({ ...setup, [of]: Math.min(most, Math.max(least, value + by)) });
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (!ctrlKey && !metaKey) step(STEP_KEYS[key] ?? 0);
  };
  const stepper = (by: number, word: "more" | "fewer", atLimit: boolean): ReactElement => (
    <Button
      icon={by > 0 ? "plus" : "minus"}
      aria-label={t(word, { what: t(of) })}
      tabIndex={-1}
      style={atLimit ? { visibility: "hidden" } : undefined}
      // The focus stays in the menu when the button under the pointer vanishes.
      onMouseDown={keepFocus}
      onClick={() => step(by)}
    />
  );
  return (
    <div className={styles.counter} onKeyDown={onKeyDown}>
      <span aria-hidden="true">{t(of)}</span>
      {stepper(-1, "fewer", value === least)}
      <span
        role="spinbutton"
        tabIndex={0}
        data-item
        aria-label={t(of)}
        aria-valuemin={least}
        aria-valuemax={most}
        aria-valuenow={value}
      >
        {value}
      </span>
      {stepper(1, "more", value === most)}
    </div>
  );
}

/** The values that Use setup would apply. */
export function SetupMenu({ setup, onChange }: Props): ReactElement {
  const t = useTranslations("mastermind");
  return (
    <>
      <Counter of="colours" setup={setup} onChange={onChange} />
      <Counter of="rows" setup={setup} onChange={onChange} />
      <Button
        tone="quiet"
        role="switch"
        data-item
        aria-checked={setup.duplicates}
        className={styles.item}
        onClick={() => onChange({ ...setup, duplicates: !setup.duplicates })}
      >
        {t("menu.duplicates")} <b aria-hidden="true">{t(setup.duplicates ? "yes" : "no")}</b>
      </Button>
    </>
  );
}
