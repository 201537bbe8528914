import { useMemo } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Mark } from "@/lib/school/classes/markbook";

interface MarkWords {
  day(day: string): string;
  share(share: number | undefined): string;
  mean(score: number | undefined): string;
  mark(mark: Mark): string;
}

const NOTHING = "–";

/** The formatters are made once, since a table may have thousands of cells. */
export function useMarkWords(): MarkWords {
  const t = useTranslations("classes.marks");
  const locale = useLocale();
  return useMemo(() => {
    const days = new Intl.DateTimeFormat(locale, {
      day: "numeric",
      month: "short",
      year: "numeric",
      timeZone: "UTC",
    });
    const shares = new Intl.NumberFormat(locale, { style: "percent" });
    const means = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
    const reasons = {
      absent: t("absent"),
      notBegun: t("notBegun"),
      notYet: t("notYet"),
      removed: t("removed"),
      none: NOTHING,
    };
    return {
      day: (day) => days.format(new Date(day)),
      share: (share) => (share === undefined ? NOTHING : shares.format(share)),
      mean: (score) => (score === undefined ? NOTHING : means.format(score)),
      mark: (mark) => (typeof mark === "number" ? String(mark) : reasons[mark]),
    };
  }, [t, locale]);
}
