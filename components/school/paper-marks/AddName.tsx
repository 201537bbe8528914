import { useState } from "react";
import type { FormEvent, ReactElement, Ref } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { useHydrated } from "@/components/ui/useHydrated";
import styles from "./PaperMarks.module.css";
import type { Grid } from "./useGrid";

interface Props {
  grid: Grid;
  ref: Ref<HTMLInputElement>;
  onAdded: (playerId: string) => void;
}

export function AddName({ grid, ref, onAdded }: Props): ReactElement {
  const t = useTranslations("paperMarks.add");
  const hydrated = useHydrated();
  const [name, setName] = useState("");
  const { call, pending, failure, forget } = useCall("paperMarks");

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    call(() => grid.addName(name), {
      onDone(playerId) {
        setName("");
        onAdded(playerId);
      },
    });
  }

  return (
    <form className={styles.add} onSubmit={onSubmit}>
      <TextField
        {...UNASSISTED}
        ref={ref}
        label={t(grid.className === null ? "pupil" : "guest")}
        autoCapitalize="words"
        disabled={!hydrated}
        value={name}
        error={failure}
        onChange={({ target }) => {
          forget();
          setName(target.value);
        }}
      />
      <Button type="submit" icon="plus" disabled={!hydrated} aria-disabled={pending}>
        {t("submit")}
      </Button>
    </form>
  );
}
