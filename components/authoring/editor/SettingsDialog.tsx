import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextField, Tick } from "@/components/ui/Field";
import { firstLongQuestion } from "@/lib/authoring/editor/apply";
import type { EditorSettings } from "@/lib/authoring/editor/edit";
import { LIMITS } from "@/lib/quiz/limits";
import { MARKINGS, QUIZ_KINDS } from "@/lib/quiz/quiz";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import styles from "./Dialogs.module.css";
import { useEditing } from "./useEditing";

const LANGUAGES = ["en", "nb", "fr", "de", "es", "und"] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations();
  const { quiz, change } = useEditing();
  // Only what was touched is sent, so that the rest cannot overwrite another tab's choices.
  const [touched, setTouched] = useState<Partial<EditorSettings>>({});
  const set = (more: Partial<EditorSettings>): void => setTouched({ ...touched, ...more });
  const shown = { ...quiz.settings, ...touched };
  const name = tidyLine(shown.name);
  const longOne = quiz.settings.longQuestions ? firstLongQuestion(quiz.questions) : undefined;
  const ownLanguage = quiz.settings.language;
  const nameError =
    name === ""
      ? t("editor.settings.noName")
      : isLongerThan(name, LIMITS.quizName) &&
        t("editor.settings.nameTooLong", { limit: LIMITS.quizName });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (nameError) return;
    const settings = "name" in touched ? { ...touched, name } : touched;
    if (Object.keys(settings).length > 0) change({ kind: "settings", settings });
    onClose();
  }

  return (
    <Dialog title={t("editor.settings.title")} onClose={onClose}>
      <form className={styles.stack} onSubmit={submit}>
        <TextField
          data-autofocus
          label={t("editor.settings.name")}
          value={shown.name}
          error={nameError}
          onChange={(event) => set({ name: event.target.value })}
        />
        <SelectField
          label={t("editor.settings.kind")}
          hint={t(`editor.settings.kindHints.${shown.kind}`)}
          value={shown.kind}
          onChange={(event) => set({ kind: QUIZ_KINDS[event.target.selectedIndex] })}
        >
          {QUIZ_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`common.kinds.${kind}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("marking.label")}
          hint={t(`marking.descriptions.${shown.marking}`)}
          value={shown.marking}
          onChange={(event) => set({ marking: MARKINGS[event.target.selectedIndex] })}
        >
          {MARKINGS.map((marking) => (
            <option key={marking} value={marking}>
              {t(`marking.names.${marking}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("editor.settings.language")}
          value={shown.language}
          onChange={(event) => set({ language: event.target.value })}
        >
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {t(`editor.settings.languages.${language}`)}
            </option>
          ))}
          {!LANGUAGES.some((known) => known === ownLanguage) && <option>{ownLanguage}</option>}
        </SelectField>
        <div>
          <Tick
            label={t("editor.settings.long", { limit: LIMITS.longQuestionText })}
            checked={shown.longQuestions}
            disabled={longOne !== undefined}
            onChange={(event) => set({ longQuestions: event.target.checked })}
          />
          {longOne && (
            <p className={styles.aside}>{t("editor.refusals.longNeeded", { number: longOne })}</p>
          )}
          <Tick
            label={t("editor.settings.open")}
            checked={shown.isOpen}
            onChange={(event) => set({ isOpen: event.target.checked })}
          />
          <p className={styles.aside}>{t("editor.settings.openHint")}</p>
        </div>
        <DialogButtons>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" tone="primary">
            {t("editor.form.save")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
