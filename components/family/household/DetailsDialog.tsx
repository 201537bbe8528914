import { useRef } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { toggledAmong } from "@/components/ui/toggled";
import { useCarried } from "@/components/sync/upgrade";
import { useErrorInView } from "@/components/ui/useErrorInView";
import type { Result } from "@/lib/common/result";
import { ageFrom } from "@/lib/family/household/details";
import type { Details, DetailsRefusal } from "@/lib/family/household/details";
import { HELPS, usualHelps } from "@/lib/family/household/member";
import type { Help, Member, Portrait } from "@/lib/family/household/member";
import { LOCALE_NAMES, localeForTag, LOCALES } from "@/lib/i18n/locales";
import styles from "./Details.module.css";
import { PortraitChoice } from "./PortraitChoice";

export type SaveAction = (
  playerId: string | undefined,
  details: Details,
) => Promise<Result<string, DetailsRefusal>>;

const FIELD_AT_FAULT: Partial<Record<string, "name" | "age">> = {
  noName: "name",
  nameTooLong: "name",
  nameTaken: "name",
  badAge: "age",
};

interface Props {
  /** Absent for a new player. */
  member: Member | undefined;
  freePortrait: Portrait;
  save: SaveAction;
  onClose: () => void;
}

export function DetailsDialog({ member, freePortrait, save, onClose }: Props): ReactElement {
  const t = useTranslations("household");
  const helpName = useTranslations("setup.helps");
  const common = useTranslations("common");
  const [name, setName] = useCarried("name", member?.name ?? "");
  const [typedAge, setTypedAge] = useCarried("age", String(member?.age ?? ""));
  const [portrait, setPortrait] = useCarried("portrait", member?.portrait ?? freePortrait);
  const [helps, setHelps] = useCarried("helps", member?.preferences.helps);
  const [language, setLanguage] = useCarried("language", member?.preferences.language);
  const { call, pending, refusal, failure } = useCall("household");
  const form = useRef<HTMLFormElement>(null);
  useErrorInView(form, refusal);

  const age = ageFrom(typedAge);
  const given = usualHelps({ age: age || null, preferences: { helps } });
  const toggle = (help: Help): void => setHelps(toggledAmong(HELPS, given, help));
  const field = refusal && FIELD_AT_FAULT[refusal.code];
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const details = { name, portrait, age, helps: helps ?? null, language: language ?? null };
    call(() => save(member?.playerId, details), { onDone: onClose });
  };

  return (
    <Dialog title={member ? t("changeWho", { name: member.name }) : t("add")} onClose={onClose}>
      <form ref={form} className={styles.form} onSubmit={submit}>
        <div className={styles.who}>
          <TextField
            {...UNASSISTED}
            autoCapitalize="words"
            label={t("details.name")}
            error={field === "name" && failure}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <TextField
            {...UNASSISTED}
            inputMode="numeric"
            label={t("details.age")}
            placeholder={t("details.optional")}
            error={field === "age" && failure}
            value={typedAge}
            onChange={({ target }) => setTypedAge(target.value)}
          />
        </div>
        <PortraitChoice chosen={portrait} onChoose={setPortrait} />
        <fieldset className={styles.helps}>
          <legend>{t("details.helps")}</legend>
          {HELPS.map((help) => (
            <Tick
              key={help}
              label={helpName(help)}
              checked={given.includes(help)}
              onChange={() => toggle(help)}
            />
          ))}
          {helps ? (
            <Button tone="quiet" icon="undo" onClick={() => setHelps(undefined)}>
              {t("details.followAge")}
            </Button>
          ) : (
            <p>{t("details.followsAge")}</p>
          )}
        </fieldset>
        <SelectField
          label={t("details.language")}
          value={language ?? ""}
          onChange={({ target }) => setLanguage(localeForTag(target.value))}
        >
          <option value="">{t("details.pageLanguage")}</option>
          {LOCALES.map((locale) => (
            <option key={locale} value={locale} lang={locale}>
              {LOCALE_NAMES[locale]}
            </option>
          ))}
        </SelectField>
        {failure && !field && <Notice tone="bad">{failure}</Notice>}
        <DialogButtons>
          <Button onClick={onClose}>{common("cancel")}</Button>
          <Button type="submit" tone="primary" aria-disabled={pending}>
            {t("details.save")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
