import { unstable_rethrow } from "next/navigation";
import { useActionState, useState, useTransition } from "react";
import type { FormEvent } from "react";
import { useTranslations } from "use-intl";
import type { Refusal } from "@/lib/game/result";
import type { Catalogue } from "@/lib/i18n/translator";

export type AccountRefusalCode = keyof Catalogue["account"]["refusals"];
type FieldName = "name" | "current" | "password" | "again";

/** Why a form was refused, with the name that was typed. Passwords are never sent back. */
export type Refused = { refusal: Refusal<AccountRefusalCode>; name?: string } | null;
export type AccountAction = (previous: Refused, form: FormData) => Promise<Refused>;

const FIELD_AT_FAULT: Partial<Record<AccountRefusalCode, FieldName>> = {
  noName: "name",
  nameTooLong: "name",
  nameTaken: "name",
  passwordTooShort: "password",
  passwordTooLong: "password",
  wrongSignIn: "password",
  passwordsDiffer: "again",
  wrongPassword: "current",
};

export interface AccountForm {
  wiring: {
    action: (form: FormData) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  };
  pending: boolean;
  typedName: string | undefined;
  /** The sentence for a field, or with none for the form as a whole. */
  errorAt: (field?: FieldName) => string | undefined;
}

/**
 * Until the script has loaded, the browser posts the form itself. After that it is sent from here,
 * since React would empty the fields and take an unreachable server for a crash.
 */
export function useAccountForm(action: AccountAction): AccountForm {
  const t = useTranslations();
  const [posted, post] = useActionState(action, null);
  const [outcome, setOutcome] = useState<Refused | "unreachable">(posted);
  const [pending, startTransition] = useTransition();

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    setOutcome(null);
    startTransition(async () => {
      try {
        const refused = await action(null, new FormData(form));
        setOutcome(refused);
        const field = refused && FIELD_AT_FAULT[refused.refusal.code];
        if (field) form.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
      } catch (error) {
        unstable_rethrow(error);
        setOutcome("unreachable");
      }
    });
  }

  function errorAt(field?: FieldName): string | undefined {
    if (outcome === "unreachable") return field ? undefined : t("common.unreachable");
    if (!outcome || FIELD_AT_FAULT[outcome.refusal.code] !== field) return undefined;
    return t(`account.refusals.${outcome.refusal.code}`, outcome.refusal.values);
  }

  return { wiring: { action: post, onSubmit }, pending, typedName: posted?.name, errorAt };
}
