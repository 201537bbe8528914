"use client";

import type { ReactElement } from "react";
import { useLocale } from "use-intl";
import { useHydrated } from "./useHydrated";

/**
 * A time in the device's own zone, which the server does not know. Until the script runs, the
 * server's version holds the space unseen, so that nothing below moves under a finger.
 */
export function LocalTime({ at, dateOnly }: { at: number; dateOnly?: boolean }): ReactElement {
  const locale = useLocale();
  const hydrated = useHydrated();
  const date = new Date(at);
  const regional = hydrated && navigator.languages.find((tag) => tag.startsWith(`${locale}-`));
  const style = { dateStyle: "long", timeStyle: dateOnly ? undefined : "short" } as const;
  return (
    <time
      key={String(hydrated)}
      dateTime={date.toISOString()}
      style={hydrated ? undefined : { visibility: "hidden" }}
      suppressHydrationWarning
    >
      {date.toLocaleString(regional || locale, style)}
    </time>
  );
}
