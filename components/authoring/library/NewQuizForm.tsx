"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { useCallForm } from "@/components/sync/useCallForm";
import type { Refusal } from "@/lib/common/result";
import type { LibraryRefusal } from "@/lib/authoring/library/library";
import styles from "./LibraryPage.module.css";

export type NotCreated = { refusal: Refusal<LibraryRefusal>; name: string } | null;
export type CreateQuiz = (previous: NotCreated, form: FormData) => Promise<NotCreated>;

export function NewQuizForm(props: { create: CreateQuiz; autoFocus: boolean }): ReactElement {
  const t = useTranslations();
  const { wiring, pending, errorAt, posted } = useCallForm("library", props.create);
  return (
    <form {...wiring} className={styles.create}>
      <TextField
        name="quizName"
        label={t("library.create.label")}
        placeholder={t("library.create.placeholder")}
        autoComplete="off"
        autoFocus={props.autoFocus}
        defaultValue={posted?.name}
        error={errorAt()}
      />
      <Button type="submit" tone="primary" icon="plus" aria-disabled={pending}>
        {t("library.create.submit")}
      </Button>
      <LinkButton href="/quizmaster/import" icon="upload">
        {t("library.create.import")}
      </LinkButton>
    </form>
  );
}
