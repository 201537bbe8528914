"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, TextField, Tick } from "@/components/ui/Field";
import {
  hasRounds,
  KEYS,
  MOST_IN_ROUND,
  MOST_TEAMS,
  VERSIONS,
} from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { LIMITS } from "@/lib/quiz/limits";
import { NumberField } from "./NumberField";
import styles from "./PrintOptions.module.css";

interface Props {
  options: PaperOptions;
  usualTitle: string;
  /** How many of the picked questions have no choices. */
  withoutChoices: number;
  choose: (changes: Partial<PaperOptions>) => void;
}

export function Layout({ options, usualTitle, withoutChoices, choose }: Props): ReactElement {
  const t = useTranslations("paper");
  const { sheet } = options;
  // For an earlier paper, only the appearance can be changed.
  const isDealing = options.paper === "";
  return (
    <fieldset className={styles.group}>
      <legend>{t("layout")}</legend>
      <div className={styles.ticks}>
        {isDealing && (
          <Tick
            label={t("withChoices")}
            checked={options.choices}
            onChange={({ target }) => choose({ choices: target.checked })}
          />
        )}
        {sheet === "slides" && isDealing && (
          <Tick
            label={t("slides.inRounds")}
            checked={options.inRounds}
            onChange={({ target }) => choose({ inRounds: target.checked })}
          />
        )}
        {sheet !== "slides" && (
          <Tick
            label={t("large")}
            checked={options.large}
            onChange={({ target }) => choose({ large: target.checked })}
          />
        )}
      </div>
      {withoutChoices > 0 && (
        <p className={styles.hint}>{t("withoutWrong", { count: withoutChoices })}</p>
      )}
      {sheet === "test" && (
        <div className={styles.pair}>
          {isDealing && (
            <SelectField
              label={t("versions")}
              value={options.versions}
              onChange={({ target }) => choose({ versions: Number(target.value) })}
            >
              {VERSIONS.map((last, index) => (
                <option key={last} value={index + 1}>
                  {index === 0 ? t("oneVersion") : t("versionsTo", { last })}
                </option>
              ))}
            </SelectField>
          )}
          <SelectField
            label={t("key")}
            value={options.key}
            onChange={({ target }) => choose({ key: KEYS[target.selectedIndex] ?? options.key })}
          >
            {KEYS.map((key) => (
              <option key={key} value={key}>
                {t(`keys.${key}`)}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {hasRounds(options) && (
        <div className={styles.pair}>
          {isDealing && (
            <NumberField
              label={t("roundSize")}
              value={options.round}
              most={MOST_IN_ROUND}
              onChange={(round) => choose({ round })}
            />
          )}
          {sheet === "night" && (
            <NumberField
              label={t("teams")}
              value={options.teams}
              most={MOST_TEAMS}
              onChange={(teams) => choose({ teams })}
            />
          )}
        </div>
      )}
      <TextField
        label={t("title")}
        dir="auto"
        placeholder={usualTitle}
        defaultValue={options.title}
        maxLength={LIMITS.quizName}
        onChange={({ target }) => choose({ title: target.value })}
      />
    </fieldset>
  );
}
