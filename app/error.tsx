"use client";

import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { failureOf } from "@/components/sync/call-failure";
import type { CallFailure } from "@/components/sync/call-failure";
import { MessagePage } from "@/components/ui/MessagePage";
import { reloadIfScriptIsGone } from "@/components/sync/missing-script";

export default function ErrorPage({ error }: { error: Error }): ReactElement {
  const t = useTranslations("common");
  const [failure, setFailure] = useState<CallFailure>();
  useEffect(() => {
    void failureOf(error).then(setFailure);
    void reloadIfScriptIsGone(error);
  }, [error]);
  return (
    <MessagePage
      title={t("error.title")}
      text={t(failure === "diskFull" ? "diskFull" : "error.text")}
    >
      {/* A full reload also mends a tab that is older than the server's build. */}
      <Button tone="primary" onClick={() => location.reload()}>
        {t("tryAgain")}
      </Button>
      <LinkButton href="/">{t("home")}</LinkButton>
    </MessagePage>
  );
}
