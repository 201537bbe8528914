"use client";

import { useRef } from "react";
import type { FormEvent, ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useErrorInView } from "@/components/ui/useErrorInView";
import type { Refusal } from "@/lib/common/result";
import type { JoinHouseholdRefusal } from "@/lib/family/household/code";
import styles from "./Household.module.css";

interface Props {
  code: string;
  /** The names of the players that this device would bring along. */
  ownNames: string[];
  join: (code: string) => Promise<Refusal<JoinHouseholdRefusal>>;
}

export function JoinHousehold({ code, ownNames, join }: Props): ReactElement {
  const t = useTranslations("household");
  const format = useFormatter();
  const { call, pending, refusal, failure } = useCall("household");
  const form = useRef<HTMLFormElement>(null);
  useErrorInView(form, refusal);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("code"));
    call(() => join(typed));
  };
  return (
    <form ref={form} className={styles.joining} onSubmit={submit}>
      <p>{t("join.what")}</p>
      <TextField
        {...UNASSISTED}
        name="code"
        autoCapitalize="characters"
        label={t("code")}
        hint={t("join.where")}
        error={failure}
        defaultValue={code}
      />
      {ownNames.length > 0 && (
        <Notice tone="warn">{t("join.brings", { names: format.list(ownNames) })}</Notice>
      )}
      <Button type="submit" tone="primary" large aria-disabled={pending}>
        {t("join.confirm")}
      </Button>
    </form>
  );
}
