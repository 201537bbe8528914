import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { TextField } from "@/components/ui/Field";
import styles from "./Marking.module.css";

/** Above this, marks are typed into a field, since they take more than one key. */
export const MOST_BY_KEY = 9;

interface Props {
  label: string;
  outOf: number;
  /** What the teacher gave here. */
  given: number | undefined;
  /** What the answer has without that, if anybody has marked it. */
  standing: number | undefined;
  onGive: (marks: number) => void;
  onUndo?: () => void;
}

function MarksField({ label, outOf, given, standing, onGive }: Props): ReactElement {
  const t = useTranslations("marks.giving");
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const text = draft ?? String(given ?? standing ?? "");
  return (
    <form
      className={styles.typedMarks}
      onSubmit={(event) => {
        event.preventDefault();
        const isSound = /^\d+$/.test(text.trim()) && Number(text) <= outOf;
        setRefused(!isSound);
        if (!isSound) return;
        setDraft(undefined);
        onGive(Number(text));
      }}
    >
      <TextField
        label={label}
        hideLabel
        inputMode="numeric"
        autoComplete="off"
        placeholder={`0–${outOf}`}
        data-marks
        value={text}
        error={isRefused && t("range", { outOf })}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setDraft(event.target.value)}
      />
      <Button type="submit">{t("give")}</Button>
    </form>
  );
}

export function MarkButtons(props: Props): ReactElement {
  const { label, outOf, given, standing, onGive, onUndo } = props;
  const t = useTranslations();
  return (
    <div className={styles.marks} role="group" aria-label={label}>
      {outOf > MOST_BY_KEY ? (
        <MarksField {...props} />
      ) : (
        Array.from({ length: outOf + 1 }, (_, marks) => (
          <Button
            key={marks}
            tone={marks === given ? "primary" : "plain"}
            className={classes(styles.digit, marks === (given ?? standing) && styles.standing)}
            aria-label={t("marks.markCount", { count: marks })}
            aria-pressed={marks === given}
            onClick={() => onGive(marks)}
          >
            {String(marks)}
          </Button>
        ))
      )}
      {/* It stays when there is nothing to undo, so that the focus does too. */}
      {onUndo && (
        <Button
          tone="quiet"
          icon="undo"
          aria-disabled={given === undefined}
          onClick={() => given !== undefined && onUndo()}
        >
          {t("common.undo")}
        </Button>
      )}
    </div>
  );
}
