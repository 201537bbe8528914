import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { queryOf, rangeFrom } from "@/lib/school/classes/day-range";
import type { DayRange } from "@/lib/school/classes/day-range";
import styles from "./Markbook.module.css";

export function RangeForm({ range }: { range: DayRange }): ReactElement {
  const t = useTranslations("classes.markbook");
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const { from, to, zone } = range;

  // Only the browser knows the teacher's time zone, and so on which day a room was held.
  useEffect(() => {
    const own = deviceTimeZone();
    const isNamed = new URLSearchParams(location.search).has("zone");
    if (own !== zone && !isNamed) router.replace(`?${queryOf({ from, to, zone: own })}`);
  }, [router, from, to, zone]);

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const asked = rangeFrom(Object.fromEntries(new FormData(event.currentTarget)), zone);
    startTransition(() => router.push(`?${queryOf(asked)}`));
  }

  return (
    <form key={`${from} ${to}`} className={styles.range} onSubmit={onSubmit}>
      <TextField type="date" name="from" label={t("from")} max="9999-12-31" defaultValue={from} />
      <TextField type="date" name="to" label={t("to")} max="9999-12-31" defaultValue={to} />
      <Button type="submit" aria-disabled={pending}>
        {t("show")}
      </Button>
      {(from || to) && (
        <LinkButton tone="quiet" href={`?${queryOf({ from: "", to: "", zone })}`}>
          {t("allDates")}
        </LinkButton>
      )}
    </form>
  );
}
