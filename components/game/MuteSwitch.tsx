"use client";

import { useEffect, useSyncExternalStore } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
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
      // A click must not take the focus from an answer field.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => setMuted(!muted)}
    />
  );
}
