import type { ReactElement } from "react";
import { useLocale } from "use-intl";

/** In the teacher's zone, and naming it, wherever the device believes itself to be. */
export function ZonedTime({ at, timeZone }: { at: number; timeZone: string }): ReactElement {
  const written = new Intl.DateTimeFormat(useLocale(), {
    timeZone,
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "long",
  }).format(at);
  return (
    // The server and the browser may word a date differently.
    <time dateTime={new Date(at).toISOString()} suppressHydrationWarning>
      {written}
    </time>
  );
}
