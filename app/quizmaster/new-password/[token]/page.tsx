import type { Metadata } from "next";
import type { ReactElement } from "react";
import { chooseNewPassword } from "@/app/quizmaster/account/actions";
import { DeadLinkPage, OtherSignIn } from "@/app/quizmaster/account/link-parts";
import { AccountCard } from "@/components/account/AccountCard";
import { ResetPasswordForm } from "@/components/account/AccountForms";
import { checkResetLink } from "@/lib/server/account/account-links";
import { ACCOUNT_LIMITS } from "@/lib/server/account/accounts";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("account.reset.title") };
}

export default async function NewPasswordPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const [{ token }, t, db] = [await props.params, await currentTranslator(), database()];
  const link = checkResetLink(db, token, playTime(db));
  if (!link.ok) return <DeadLinkPage why={link.refusal.code} />;
  const { id, name } = link.value;
  return (
    <AccountCard title={t("account.reset.title")} text={t("account.reset.text", { name })}>
      <OtherSignIn holderId={id} />
      <ResetPasswordForm
        action={chooseNewPassword}
        token={token}
        name={name}
        shortest={ACCOUNT_LIMITS.shortestPassword}
      />
    </AccountCard>
  );
}
