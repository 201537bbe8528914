"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, TextField, Tick } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { toggledAmong } from "@/components/ui/toggled";
import { HELPS } from "@/lib/family/household/member";
import type { Help } from "@/lib/family/household/member";
import { LOCALE_NAMES, LOCALES } from "@/lib/i18n/locales";
import type { FilledSeat, SeatChoices } from "@/lib/show/setup/seating";
import styles from "./Contender.module.css";
import { HELP_ICONS, HelpList } from "@/components/show/HelpList";

interface Props {
  seat: FilledSeat;
  isOpen: boolean;
  ageError: string | undefined;
  onToggle: () => void;
  onChange: (changes: Partial<SeatChoices>) => void;
}

/** One contender's age, helps and language, folded behind a button that shows what is on. */
export function ContenderHelps({
  seat,
  isOpen,
  ageError,
  onToggle,
  onChange,
}: Props): ReactElement {
  const t = useTranslations("setup");
  const { helps } = seat;
  const toggle = (help: Help): void => onChange({ helps: toggledAmong(HELPS, helps, help) });
  return (
    <>
      <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={onToggle}>
        <span className={helps.length > 0 ? "spoken" : undefined}>{t("ageAndHelp")}</span>{" "}
        <HelpList helps={helps} className={styles.chosen} />
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      {isOpen && (
        <div className={styles.helps}>
          <TextField
            label={t("age")}
            placeholder={t("optional")}
            hint={t("ageHint")}
            error={ageError}
            inputMode="numeric"
            autoComplete="off"
            value={seat.age}
            onChange={({ target }) => onChange({ age: target.value, helps: undefined })}
          />
          <SelectField
            label={t("language")}
            hint={t("languageHint")}
            value={seat.language ?? ""}
            onChange={({ target }) =>
              onChange({ language: LOCALES.find((locale) => locale === target.value) ?? null })
            }
          >
            <option value="">{t("sameLanguage")}</option>
            {LOCALES.map((locale) => (
              <option key={locale} value={locale} lang={locale}>
                {LOCALE_NAMES[locale]}
              </option>
            ))}
          </SelectField>
          <div className={styles.ticks}>
            {HELPS.map((help) => (
              <Tick
                key={help}
                checked={helps.includes(help)}
                onChange={() => toggle(help)}
                label={
                  <>
                    <Icon name={HELP_ICONS[help]} /> {t(`helps.${help}`)}
                  </>
                }
              />
            ))}
          </div>
        </div>
      )}
    </>
  );
}
