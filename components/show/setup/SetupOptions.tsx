"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, TextField, Tick } from "@/components/ui/Field";
import { MARKINGS } from "@/lib/quiz/quiz";
import type { Marking } from "@/lib/quiz/quiz";
import styles from "./SetupForm.module.css";

interface Options {
  /** As typed. */
  seconds: string;
  marking: Marking | undefined;
  withMaster: boolean;
}

interface Props {
  options: Options;
  secondsError: string | undefined;
  onChange: (options: Options) => void;
}

export function SetupOptions({ options, secondsError, onChange }: Props): ReactElement {
  const t = useTranslations();
  return (
    <details className={styles.options}>
      <summary>
        {t("setup.options")}
        {options.withMaster && <em> · {t("setup.withMaster")}</em>}
      </summary>
      <div>
        <TextField
          label={t("setup.seconds")}
          hint={t("setup.secondsHint")}
          error={secondsError}
          inputMode="numeric"
          value={options.seconds}
          onChange={(event) => onChange({ ...options, seconds: event.target.value })}
        />
        <SelectField
          label={t("marking.label")}
          hint={options.marking && t(`marking.descriptions.${options.marking}`)}
          value={options.marking ?? ""}
          onChange={({ target }) =>
            onChange({ ...options, marking: MARKINGS.find((marking) => marking === target.value) })
          }
        >
          <option value="">{t("setup.quizOwnMarking")}</option>
          {MARKINGS.map((marking) => (
            <option key={marking} value={marking}>
              {t(`marking.names.${marking}`)}
            </option>
          ))}
        </SelectField>
        <Tick
          className={styles.master}
          checked={options.withMaster}
          onChange={({ target }) => onChange({ ...options, withMaster: target.checked })}
          label={
            <>
              {t("setup.withMaster")} <small>{t("setup.withMasterHint")}</small>
            </>
          }
        />
      </div>
    </details>
  );
}
