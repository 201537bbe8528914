"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";

interface Props {
  /** The page on which a new game of the same kind starts. */
  startAt: string;
  /** Other links to offer. */
  children?: ReactNode;
}

/** Shown for a game that has been cleared away, or that belongs to another household. */
export function GameGone({ startAt, children }: Props): ReactElement {
  const t = useTranslations("common");
  return (
    <MessagePage title={t("gameGone.title")} text={t("gameGone.text")}>
      <LinkButton href={startAt} tone="primary" icon="play">
        {t("gameGone.newGame")}
      </LinkButton>
      {children}
      <LinkButton href="/">{t("home")}</LinkButton>
    </MessagePage>
  );
}
