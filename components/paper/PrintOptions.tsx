"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { TextField, Tick } from "@/components/ui/Field";
import { PrintButton } from "@/components/ui/PrintSheet";
import { useHydrated } from "@/components/ui/useHydrated";
import { SHEETS } from "@/lib/paper/printout";
import type { PrintChoices } from "@/lib/paper/printout";
import styles from "./PrintOptions.module.css";

interface Props {
  choices: PrintChoices;
  count: number;
  backHref: string;
}

/** The choices live in the address, so a printout can be bookmarked and made again. */
export function PrintOptions({ choices, count, backHref }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const isReady = useHydrated();
  const [isChanging, startChanging] = useTransition();
  const [chosen, setChosen] = useOptimistic(choices);
  const [typed, setTyped] = useState<string>();
  const isInRange = (text: string): boolean => /^\d+$/.test(text) && +text >= 1 && +text <= count;

  function choose(changes: Partial<PrintChoices>): void {
    const next = { ...chosen, ...changes };
    startChanging(() => {
      setChosen(next);
      router.replace(`?sheet=${next.sheet}&from=${next.from}`, { scroll: false });
    });
  }

  return (
    <div className={classes(styles.options, "screen-only")}>
      <LinkButton href={backHref} tone="quiet" icon="back" className={styles.back}>
        {t("common.back")}
      </LinkButton>
      <fieldset disabled={!isReady} className={styles.sheets}>
        <legend>{t("paper.options")}</legend>
        {SHEETS.map((sheet) => (
          <Tick
            key={sheet}
            type="radio"
            name="sheet"
            label={t(`paper.sheets.${sheet}`)}
            checked={chosen.sheet === sheet}
            onChange={() => choose({ sheet })}
          />
        ))}
      </fieldset>
      <TextField
        className={styles.from}
        label={t("paper.from")}
        type="number"
        min={1}
        max={count}
        readOnly={!isReady}
        value={typed ?? chosen.from}
        error={typed && !isInRange(typed) && t("paper.fromRange", { last: count })}
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (isInRange(value)) choose({ from: Number(value) });
        }}
      />
      {/* Printing now would print the sheet that is about to be replaced. */}
      <fieldset disabled={isChanging} className={styles.print}>
        <PrintButton />
      </fieldset>
    </div>
  );
}
