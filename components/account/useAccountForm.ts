import { useTranslations } from "use-intl";
import { isCallFailure } from "@/components/sync/call-failure";
import { useKeptForm } from "@/components/sync/useKeptForm";
import type { KeptForm } from "@/components/sync/useKeptForm";
import type { Refusal } from "@/lib/common/result";
import type { Catalogue } from "@/lib/i18n/translator";

type AccountRefusalCode = keyof Catalogue["account"]["refusals"];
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

export interface AccountForm extends Pick<KeptForm<Refused>, "wiring" | "pending"> {
  typedName: string | undefined;
  /** The sentence for a field, or with none for the form as a whole. */
  errorAt: (field?: FieldName) => string | undefined;
}

export function useAccountForm(action: AccountAction): AccountForm {
  const t = useTranslations();
  const { wiring, pending, outcome, posted } = useKeptForm(action, ({ refusal }, form) => {
    const field = FIELD_AT_FAULT[refusal.code];
    if (field) form.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  });

  function errorAt(field?: FieldName): string | undefined {
    if (isCallFailure(outcome)) return field ? undefined : t(`common.${outcome}`);
    if (!outcome || FIELD_AT_FAULT[outcome.refusal.code] !== field) return undefined;
    return t(`account.refusals.${outcome.refusal.code}`, outcome.refusal.values);
  }

  return { wiring, pending, typedName: posted?.name, errorAt };
}
