import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { AccountCard } from "@/components/account/AccountCard";
import { ChangePasswordForm } from "@/components/account/AccountForms";
import { LibraryLink } from "@/components/authoring/library/LibraryLink";
import { Notice } from "@/components/ui/Notice";
import { ACCOUNT_LIMITS } from "@/lib/server/account/accounts";
import { currentTranslator } from "@/lib/server/locale";
import { requireAuthor } from "../signed-in";
import { changePassword } from "./actions";

export const generateMetadata = titled("account.change.title");

export default async function AccountPage(props: {
  searchParams: Promise<{ changed?: unknown }>;
}): Promise<ReactElement> {
  const { name } = await requireAuthor("/quizmaster/account");
  const { changed } = await props.searchParams;
  const t = await currentTranslator();
  return (
    <AccountCard title={t("account.change.title")} text={t("account.change.text", { name })}>
      {changed === undefined ? (
        <ChangePasswordForm
          action={changePassword}
          name={name}
          shortest={ACCOUNT_LIMITS.shortestPassword}
        />
      ) : (
        <>
          <Notice tone="good">{t("account.change.done")}</Notice>
          <LibraryLink tone="primary">{t("account.change.back")}</LibraryLink>
        </>
      )}
    </AccountCard>
  );
}
