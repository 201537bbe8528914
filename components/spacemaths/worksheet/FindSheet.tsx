import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { sheetNumbered } from "@/lib/spacemaths/worksheet";
import type { Worksheet } from "@/lib/spacemaths/worksheet";
import styles from "./SheetOptions.module.css";

/** Finds the answer key for a printed sheet, by the sheet's number. */
export function FindSheet({ onFound }: { onFound: (sheet: Worksheet) => void }): ReactElement {
  const t = useTranslations("worksheet.earlier");
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState<string>();

  function find(event: FormEvent): void {
    event.preventDefault();
    const sheet = sheetNumbered(typed);
    if (sheet) onFound(sheet);
    else setRefused(typed);
  }

  return (
    <form className={styles.find} onSubmit={find}>
      <TextField
        {...UNASSISTED}
        label={t("label")}
        value={typed}
        error={refused === typed && t("unknown")}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit">{t("find")}</Button>
    </form>
  );
}
