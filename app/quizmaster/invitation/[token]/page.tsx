import type { Metadata } from "next";
import type { ReactElement } from "react";
import { createInvitedAccount } from "@/app/quizmaster/account/actions";
import { DeadLinkPage, OtherSignIn } from "@/app/quizmaster/account/link-parts";
import { AccountCard } from "@/components/account/AccountCard";
import { NewAccountForm } from "@/components/account/AccountForms";
import { checkInvitation } from "@/lib/server/account/account-links";
import { ACCOUNT_LIMITS } from "@/lib/server/account/accounts";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("account.invited.title") };
}

/** Only sending the form spends the link, since mail and chat programs open links unasked. */
export default async function InvitationPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const [{ token }, t, db] = [await props.params, await currentTranslator(), database()];
  const link = checkInvitation(db, token, playTime(db));
  if (!link.ok) return <DeadLinkPage why={link.refusal.code} />;
  return (
    <AccountCard title={t("account.invited.title")} text={t("account.invited.text")}>
      <OtherSignIn />
      <NewAccountForm
        action={createInvitedAccount}
        token={token}
        shortest={ACCOUNT_LIMITS.shortestPassword}
      />
    </AccountCard>
  );
}
