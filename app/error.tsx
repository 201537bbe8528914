"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";

export default function ErrorPage(): ReactElement {
  const t = useTranslations("common");
  return (
    <MessagePage title={t("error.title")} text={t("error.text")}>
      {/* A full reload also mends a tab that is older than the server's build. */}
      <Button tone="primary" onClick={() => location.reload()}>
        {t("tryAgain")}
      </Button>
      <LinkButton href="/">{t("home")}</LinkButton>
    </MessagePage>
  );
}
