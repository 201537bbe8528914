import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { currentTranslator } from "@/lib/server/locale";

/** Says where to find the first-account link. Showing it would let anybody claim the account. */
export async function NoAccounts(): Promise<ReactElement> {
  const t = await currentTranslator();
  return (
    <MessagePage title={t("account.noAccounts.title")} text={t("account.noAccounts.text")}>
      <LinkButton href="/">{t("common.home")}</LinkButton>
    </MessagePage>
  );
}
