"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useAccountForm } from "./useAccountForm";
import type { AccountAction, AccountForm } from "./useAccountForm";

function Form(props: { form: AccountForm; submit: string; children: ReactNode }): ReactElement {
  const { wiring, errorAt, pending } = props.form;
  return (
    <form {...wiring}>
      {props.children}
      {errorAt() && <Notice tone="bad">{errorAt()}</Notice>}
      <Button type="submit" tone="primary" aria-disabled={pending}>
        {props.submit}
      </Button>
    </form>
  );
}

function NameField({ form }: { form: AccountForm }): ReactElement {
  const t = useTranslations("account");
  return (
    <TextField
      {...UNASSISTED}
      name="name"
      label={t("name")}
      autoComplete="username"
      autoFocus
      defaultValue={form.posted?.name}
      error={form.errorAt("name")}
    />
  );
}

/** Tells a password keeper whose password this is. */
function WhosePassword({ name }: { name: string }): ReactElement {
  return <input hidden readOnly autoComplete="username" value={name} />;
}

/** Typed twice, since there is no e-mail to rescue a slip of the finger. */
function NewPasswordFields(props: {
  form: AccountForm;
  label: string;
  againLabel: string;
  shortest: number;
}): ReactElement {
  const t = useTranslations("account");
  const secret = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <TextField
        {...secret}
        name="password"
        label={props.label}
        hint={t("passwordHint", { limit: props.shortest })}
        error={props.form.errorAt("password")}
      />
      <TextField
        {...secret}
        name="again"
        label={props.againLabel}
        error={props.form.errorAt("again")}
      />
    </>
  );
}

export function SignInForm(props: { action: AccountAction; next: string }): ReactElement {
  const t = useTranslations("account");
  const form = useAccountForm(props.action);
  return (
    <Form form={form} submit={t("signIn.submit")}>
      <input type="hidden" name="next" value={props.next} />
      <NameField form={form} />
      <TextField
        type="password"
        name="password"
        label={t("password")}
        autoComplete="current-password"
        error={form.errorAt("password")}
      />
    </Form>
  );
}

export function NewAccountForm(props: {
  action: AccountAction;
  token: string;
  shortest: number;
}): ReactElement {
  const t = useTranslations("account");
  const form = useAccountForm(props.action);
  return (
    <Form form={form} submit={t("first.submit")}>
      <input type="hidden" name="token" value={props.token} />
      <NameField form={form} />
      <NewPasswordFields
        form={form}
        label={t("password")}
        againLabel={t("first.again")}
        shortest={props.shortest}
      />
    </Form>
  );
}

export function ResetPasswordForm(props: {
  action: AccountAction;
  token: string;
  name: string;
  shortest: number;
}): ReactElement {
  const t = useTranslations("account");
  const form = useAccountForm(props.action);
  return (
    <Form form={form} submit={t("reset.submit")}>
      <input type="hidden" name="token" value={props.token} />
      <WhosePassword name={props.name} />
      <NewPasswordFields
        form={form}
        label={t("change.password")}
        againLabel={t("change.again")}
        shortest={props.shortest}
      />
    </Form>
  );
}

export function ChangePasswordForm(props: {
  action: AccountAction;
  name: string;
  shortest: number;
}): ReactElement {
  const t = useTranslations("account.change");
  const form = useAccountForm(props.action);
  return (
    <Form form={form} submit={t("submit")}>
      <WhosePassword name={props.name} />
      <TextField
        type="password"
        name="current"
        label={t("current")}
        autoComplete="current-password"
        autoFocus
        error={form.errorAt("current")}
      />
      <NewPasswordFields
        form={form}
        label={t("password")}
        againLabel={t("again")}
        shortest={props.shortest}
      />
    </Form>
  );
}
