"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useTransition } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { SelectField, Tick } from "@/components/ui/Field";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Notice } from "@/components/ui/Notice";
import { PrintButton } from "@/components/ui/PrintSheet";
import { toggledAmong } from "@/components/ui/toggled";
import { useHydrated } from "@/components/ui/useHydrated";
import { OP_NAMES } from "@/lib/spacemaths/notation";
import { LEVELS } from "@/lib/spacemaths/sums";
import { TABLES } from "@/lib/spacemaths/tables";
import {
  SHEET_COUNTS,
  SHEET_LEVELS,
  wholeLevel,
  worksheetAddress,
} from "@/lib/spacemaths/worksheet";
import type { SheetOption, Worksheet } from "@/lib/spacemaths/worksheet";
import { FindSheet } from "./FindSheet";
import styles from "./SheetOptions.module.css";

interface Props {
  sheet: Worksheet;
  unread: SheetOption[];
  /** The seed that "New sums" takes. */
  spareSeed: number;
}

interface TicksProps<Value> {
  legend: string;
  all: readonly Value[];
  ticked: Value[];
  labelOf: (value: Value) => string;
  onChange: (ticked: Value[]) => void;
}

/** The last tick cannot be taken away: a sheet has to be about something. */
function Ticks<Value>({ legend, all, ticked, labelOf, onChange }: TicksProps<Value>): ReactElement {
  return (
    <fieldset className={styles.ticks}>
      <legend>{legend}</legend>
      {all.map((value) => (
        <Tick
          key={String(value)}
          label={labelOf(value)}
          checked={ticked.includes(value)}
          disabled={ticked.length === 1 && ticked.includes(value)}
          onChange={() => onChange(toggledAmong(all, ticked, value))}
        />
      ))}
    </fieldset>
  );
}

/** The choices live in the address, so that its link makes the same sheet again. */
export function SheetOptions({ sheet, unread, spareSeed }: Props): ReactElement {
  const t = useTranslations("worksheet");
  const router = useRouter();
  const isReady = useHydrated();
  const [isChanging, startChanging] = useTransition();
  const [chosen, setChosen] = useOptimistic(sheet);
  const { topic } = chosen;

  function choose(changes: Partial<Worksheet>): void {
    const next = { ...chosen, ...changes };
    startChanging(() => {
      setChosen(next);
      router.replace(worksheetAddress(next), { scroll: false });
    });
  }

  return (
    <div className={classes(styles.options, "screen-only")}>
      <div className={styles.row}>
        <LinkButton href="/spacemaths" tone="quiet" icon="back">
          {t("back")}
        </LinkButton>
        <LanguageSwitch />
      </div>
      <h1>{t("title")}</h1>
      {unread.length > 0 && (
        <Notice tone="warn">{t("unread", { options: unread.join(", ") })}</Notice>
      )}
      <fieldset disabled={!isReady} className={styles.choices}>
        <SelectField
          label={t("topic")}
          value={"level" in topic ? topic.level : "tables"}
          onChange={({ target }) => {
            const level = SHEET_LEVELS.find((one) => String(one) === target.value);
            choose({ topic: level ? wholeLevel(level) : { tables: [2] } });
          }}
        >
          {SHEET_LEVELS.map((level) => (
            <option key={level} value={level}>
              {t("levelChoice", { level, least: LEVELS[level].least, most: LEVELS[level].most })}
            </option>
          ))}
          <option value="tables">{t("tables")}</option>
        </SelectField>
        {"level" in topic ? (
          <Ticks
            legend={t("kinds")}
            all={LEVELS[topic.level].ops}
            ticked={topic.ops}
            labelOf={(op) => t(OP_NAMES[op])}
            onChange={(ops) => choose({ topic: { ...topic, ops } })}
          />
        ) : (
          <Ticks
            legend={t("tables")}
            all={TABLES}
            ticked={topic.tables}
            labelOf={String}
            onChange={(tables) => choose({ topic: { tables } })}
          />
        )}
        <SelectField
          label={t("count")}
          value={chosen.count}
          onChange={({ target }) => choose({ count: Number(target.value) })}
        >
          {SHEET_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
        <Tick
          label={t("withKey")}
          checked={chosen.hasKey}
          onChange={({ target }) => choose({ hasKey: target.checked })}
        />
        <div className={styles.row}>
          <Button onClick={() => choose({ seed: spareSeed })}>{t("newSums")}</Button>
          {/* Printing now would print the sheet that is about to be replaced. */}
          <fieldset disabled={isChanging}>
            <PrintButton />
          </fieldset>
        </div>
        <FindSheet onFound={choose} />
      </fieldset>
      <p className={styles.hint}>{t("sameAgain")}</p>
    </div>
  );
}
