import type { ReactElement } from "react";
import { useLocale } from "use-intl";

/** A time in the teacher's time zone, which it names, whatever the device's own zone is. */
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
