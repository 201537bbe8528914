"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "@/components/school/join/JoinForm.module.css";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useCallForm } from "@/components/sync/useCallForm";
import type { FormAction } from "@/components/sync/useCallForm";
import type { Refusal } from "@/lib/common/result";
import type { CodeRefusal } from "@/lib/server/play/play-codes";
import type { Pairing } from "@/lib/show/pairing";

export interface CodeRefused {
  refusal: Refusal<CodeRefusal>;
  typed: string;
}

const FIELD_AT_FAULT = { noCode: "code", noSuchCode: "code", tooManyTries: "code" };

interface Props {
  action: FormAction<CodeRefused>;
  /** The code that a link brought, and what it is for. */
  code: string;
  pairing: Pairing | undefined;
}

export function PairingForm({ action, code, pairing }: Props): ReactElement {
  const t = useTranslations();
  const { wiring, pending, errorAt, posted } = useCallForm("bigScreen", action, FIELD_AT_FAULT);
  return (
    <form {...wiring} className={styles.form}>
      <p>{t(`bigScreen.${pairing ?? "enter"}.text`)}</p>
      <TextField
        {...UNASSISTED}
        name="code"
        label={t("bigScreen.enter.code")}
        autoCapitalize="characters"
        enterKeyHint="go"
        autoFocus={!pairing}
        className={styles.code}
        defaultValue={posted?.typed ?? code}
        error={errorAt("code")}
      />
      {errorAt() && <Notice tone="bad">{errorAt()}</Notice>}
      <Button type="submit" tone="primary" large aria-disabled={pending}>
        {t(`bigScreen.${pairing ?? "enter"}.confirm`)}
      </Button>
    </form>
  );
}
