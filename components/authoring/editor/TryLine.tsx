import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import styles from "./QuestionRow.module.css";
import { TriedVerdict } from "./TriedVerdict";
import { useTrial } from "./useTrial";
import type { TrialProps } from "./useTrial";

/** Tries one typed answer after another. */
export function TryLine(props: TrialProps): ReactElement {
  const { content, onClose } = props;
  const t = useTranslations();
  const [typed, setTyped] = useState("");
  const { attempt, tried, trouble } = useTrial(props);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    attempt(typed.trim() === "" ? undefined : typed);
    event.currentTarget.querySelector("input")?.select();
  }

  return (
    <form
      className={styles.trial}
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <TextField
        {...UNASSISTED}
        autoFocus
        hideLabel
        label={t("editor.trial.label")}
        placeholder={t("editor.trial.label")}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          attempt();
        }}
      />
      <Button type="submit">{t("editor.trial.submit")}</Button>
      <Button tone="quiet" icon="cross" aria-label={t("common.close")} onClick={onClose} />
      <div className={styles.verdict} aria-live="polite">
        {trouble}
        {tried?.judgements && (
          <TriedVerdict
            judgements={tried.judgements}
            grade={tried.outcome.grade}
            answer={content.answer}
          />
        )}
      </div>
    </form>
  );
}
