import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { Notice } from "@/components/ui/Notice";
import type { DeadLink } from "@/lib/account/links";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { currentTranslator } from "@/lib/server/locale";

export async function DeadLinkPage({ why }: { why: DeadLink }): Promise<ReactElement> {
  const [t, author] = [await currentTranslator(), await currentAuthor()];
  return (
    <MessagePage title={t(`account.deadLinks.${why}`)} text={t(`account.refusals.${why}`)}>
      <LinkButton href={LIBRARY_PATH} tone="primary">
        {t(author ? "account.change.back" : "account.signIn.title")}
      </LinkButton>
    </MessagePage>
  );
}

/** Warns that somebody else is signed in: the admin trying the link, or a shared computer. */
export async function OtherSignIn({
  holderId,
}: {
  holderId?: string;
}): Promise<ReactElement | null> {
  const [t, author] = [await currentTranslator(), await currentAuthor()];
  if (!author || author.id === holderId) return null;
  return <Notice tone="warn">{t("account.insteadOf", { name: author.name })}</Notice>;
}
