import type { ReactElement } from "react";
import { GameGone } from "@/components/play/GameGone";
import { LinkButton } from "@/components/ui/Button";
import { currentTranslator } from "@/lib/server/locale";

export default async function LedGameGone(): Promise<ReactElement> {
  const t = await currentTranslator();
  return (
    <GameGone startAt="/together">
      <LinkButton href="/tv">{t("bigScreen.haveCode")}</LinkButton>
    </GameGone>
  );
}
