import { useSyncExternalStore } from "react";
import { useLocale } from "use-intl";
import { hasVoice, onVoicesChange } from "@/components/play/sound/speech";

/** A quiz that does not give its language is read in the page's. */
export function spokenLanguage(language: string, locale: string): string {
  return language === "und" ? locale : language;
}

/** Whether this device can read that language aloud. Voices may arrive after the page. */
export function useHasVoice(language: string): boolean {
  const spoken = spokenLanguage(language, useLocale());
  return useSyncExternalStore(
    onVoicesChange,
    () => hasVoice(spoken),
    () => true,
  );
}
