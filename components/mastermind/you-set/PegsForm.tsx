"use client";

import { useState } from "react";
import type { FormEvent, KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { tapGuard } from "@/components/play/input/tap-guard";
import { Button } from "@/components/ui/Button";
import { HOLES } from "@/lib/mastermind/code";
import type { Pegs } from "@/lib/mastermind/code";
import styles from "./YouSet.module.css";

const COUNTS = Array.from({ length: HOLES + 1 }, (_, count) => count);

function pickByDigit({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const radio = /^\d$/.test(key) ? currentTarget.querySelectorAll("input")[Number(key)] : undefined;
  radio?.focus();
  radio?.click();
}

/** The player gives the computer's guess its pegs. */
export function PegsForm({
  number,
  isSettled,
  onGive,
}: {
  number: number;
  isSettled: boolean;
  onGive: (pegs: Pegs) => void;
}): ReactElement {
  const t = useTranslations("mastermindCoach.youSet");
  const [pegs, setPegs] = useState({ black: 0, white: 0 });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (isSettled) onGive(pegs);
  };
  const choose = (colour: keyof Pegs, count: number): void => {
    const other = colour === "black" ? "white" : "black";
    setPegs({ ...pegs, [colour]: count, [other]: Math.min(pegs[other], HOLES - count) });
  };
  return (
    <form className={styles.form} onSubmit={submit}>
      <h2>{t("ask", { number })}</h2>
      {(["black", "white"] as const).map((colour) => (
        <div
          key={colour}
          role="radiogroup"
          onKeyDown={pickByDigit}
          aria-label={t(colour)}
          className={styles.counts}
        >
          <span aria-hidden="true">{t(colour)}</span>
          {COUNTS.map((count) => (
            <label key={count} className={styles[colour]} data-chosen={pegs[colour] === count}>
              <input
                type="radio"
                name={colour}
                autoFocus={colour === "black" && count === 0}
                checked={pegs[colour] === count}
                onChange={() => choose(colour, count)}
                // Clicking the 0 that is already chosen fires no change, but counts too.
                onClick={tapGuard.settleNow}
              />
              {count}
            </label>
          ))}
        </div>
      ))}
      <Button type="submit" tone="primary" aria-disabled={!isSettled}>
        {t("give")}
      </Button>
    </form>
  );
}
