"use client";

import { useEffect, useSyncExternalStore } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { keepFocus } from "@/components/ui/keep-focus";
import { isMuted, onMuteChange, setMuted, wakeSpeaker } from "./sound";

export function MuteSwitch(): ReactElement {
  const t = useTranslations("common");
  const muted = useSyncExternalStore(onMuteChange, isMuted, () => false);
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", wakeSpeaker, listening);
    document.addEventListener("pointerup", wakeSpeaker, listening);
    return () => listening.abort();
  }, []);
  return (
    <Button
      tone="quiet"
      icon={muted ? "muted" : "sound"}
      aria-label={t("sound")}
      aria-pressed={!muted}
      onMouseDown={keepFocus}
      onClick={() => setMuted(!muted)}
    />
  );
}
