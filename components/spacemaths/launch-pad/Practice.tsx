import { useEffect, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { say } from "@/components/play/sound/speech";
import { Button } from "@/components/ui/Button";
import { toggledAmong } from "@/components/ui/toggled";
import { useStored } from "@/components/ui/useStored";
import { OP_NAMES, writeOp } from "@/lib/spacemaths/notation";
import type { Plan } from "@/lib/spacemaths/plan";
import { LEVELS } from "@/lib/spacemaths/sums";
import type { Level, Op } from "@/lib/spacemaths/sums";
import { TABLES } from "@/lib/spacemaths/tables";
import { Choices } from "./Choices";
import styles from "./LaunchPad.module.css";

interface Props {
  kind: "tables" | "practice";
  level: Level;
  onStart: (plan: Plan) => void;
  onBack: () => void;
}

export function Practice({ kind, level, onStart, onBack }: Props): ReactElement {
  const t = useTranslations("spacemaths");
  const common = useTranslations("common");
  const locale = useLocale();
  const [tables = [], setTables] = useStored<number[]>("spacemaths:tables");
  const [op, setOp] = useState<Op>("+");
  const [timed, setTimed] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const legend = t(`practice.${kind}`);
  useEffect(() => {
    panel.current?.querySelector("button")?.focus();
    if (level <= 2) say(legend, locale);
  }, [legend, level, locale]);

  const toggle = (table: number): void => setTables(toggledAmong(TABLES, tables, table));
  return (
    <div ref={panel} className={styles.practice}>
      {kind === "tables" ? (
        <Choices legend={legend} values={TABLES} chosen={tables} onPress={toggle} />
      ) : (
        <Choices
          legend={legend}
          values={LEVELS[level].ops}
          chosen={[op]}
          write={(one) => writeOp(one, locale)}
          name={(one) => t(`ops.${OP_NAMES[one]}`)}
          onPress={setOp}
        />
      )}
      <button
        type="button"
        role="switch"
        aria-checked={timed}
        className={styles.switch}
        onClick={() => setTimed(!timed)}
      >
        {t("practice.timed")}
      </button>
      <div className={styles.more}>
        <Button large icon="back" onClick={onBack}>
          {common("back")}
        </Button>
        <Button
          large
          tone="primary"
          icon="play"
          disabled={kind === "tables" && tables.length === 0}
          onClick={() =>
            onStart(kind === "tables" ? { kind, level, tables, timed } : { kind, level, op, timed })
          }
        >
          {t("practice.start")}
        </Button>
      </div>
    </div>
  );
}
