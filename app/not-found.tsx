import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { currentTranslator } from "@/lib/server/locale";

export default async function NotFound(): Promise<ReactElement> {
  const t = await currentTranslator();
  return (
    <MessagePage title={t("common.notFound.title")} text={t("common.notFound.text")}>
      <LinkButton href="/" tone="primary">
        {t("common.home")}
      </LinkButton>
    </MessagePage>
  );
}
