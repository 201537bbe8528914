import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { AccountCard } from "@/components/account/AccountCard";
import { SignInForm } from "@/components/account/AccountForms";
import { safeNextPath } from "@/lib/account/next-path";
import { hasAccounts } from "@/lib/server/account/accounts";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { signInHere } from "../account/actions";
import { NoAccounts } from "../no-accounts";

const ACCOUNT_COMMAND = "node bin/quizmaster.mjs account";

export const generateMetadata = titled("account.signIn.title");

export default async function SignInPage(props: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactElement> {
  const next = safeNextPath((await props.searchParams).next);
  if (await currentAuthor()) redirect(next);
  if (!hasAccounts(database())) return <NoAccounts />;
  const t = await currentTranslator();
  const name = t("account.signIn.nameInCommand");
  return (
    <AccountCard title={t("account.signIn.title")} text={t("account.signIn.text")}>
      <SignInForm action={signInHere} next={next} />
      <details>
        <summary>{t("account.signIn.forgotten")}</summary>
        <p>{t("account.signIn.askAdmin")}</p>
        <p>{t("account.signIn.reset")}</p>
        <code>
          {ACCOUNT_COMMAND} reset {name}
        </code>
        <p>{t("account.signIn.add")}</p>
        <code>
          {ACCOUNT_COMMAND} add {name}
        </code>
      </details>
    </AccountCard>
  );
}
