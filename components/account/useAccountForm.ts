import { useCallForm } from "@/components/sync/useCallForm";
import type { CallForm } from "@/components/sync/useCallForm";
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

export type AccountForm = CallForm<Refused>;

export function useAccountForm(action: AccountAction): AccountForm {
  return useCallForm("account", action, FIELD_AT_FAULT);
}
