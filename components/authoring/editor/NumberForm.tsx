import { useState } from "react";
import type { FormEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { DialogButtons } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/Field";
import styles from "./Dialogs.module.css";

interface Props {
  label: string;
  submitLabel: string;
  first: number;
  count: number;
  onSubmit: (number: number) => void;
  children?: ReactNode;
}

/** Asks for the number of one of a quiz's `count` questions. */
export function NumberForm(props: Props): ReactElement {
  const { label, submitLabel, first, count, onSubmit, children } = props;
  const t = useTranslations("editor");
  const [typed, setTyped] = useState(String(first));
  const [isRefused, setIsRefused] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = Number(typed);
    if (Number.isInteger(number) && number >= 1 && number <= count) onSubmit(number);
    else setIsRefused(true);
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <TextField
        data-autofocus
        label={label}
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        error={isRefused && t("numberWanted", { count })}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTyped(event.target.value);
          setIsRefused(false);
        }}
      />
      {children}
      <DialogButtons>
        <Button type="submit" tone="primary">
          {submitLabel}
        </Button>
      </DialogButtons>
    </form>
  );
}
