import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { AccountCard } from "@/components/account/AccountCard";
import { NewAccountForm } from "@/components/account/AccountForms";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { ACCOUNT_LIMITS, hasAccounts, isFirstAccountToken } from "@/lib/server/account/accounts";
import { SIGN_IN_PATH } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { createFirstAccount } from "../account/actions";

export const generateMetadata = titled("account.first.title");

export default async function FirstAccountPage(props: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactElement> {
  const { token } = await props.searchParams;
  const t = await currentTranslator();
  if (hasAccounts(database())) {
    return (
      <MessagePage title={t("account.first.usedTitle")} text={t("account.first.usedText")}>
        <LinkButton href={SIGN_IN_PATH} tone="primary">
          {t("account.signIn.title")}
        </LinkButton>
      </MessagePage>
    );
  }
  if (typeof token !== "string" || !isFirstAccountToken(database(), token)) {
    return (
      <MessagePage title={t("account.first.wrongTitle")} text={t("account.first.wrongText")}>
        <LinkButton href="/">{t("common.home")}</LinkButton>
      </MessagePage>
    );
  }
  return (
    <AccountCard title={t("account.first.title")} text={t("account.first.text")}>
      <NewAccountForm
        action={createFirstAccount}
        token={token}
        shortest={ACCOUNT_LIMITS.shortestPassword}
      />
    </AccountCard>
  );
}
