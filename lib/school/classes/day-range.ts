/** Days are YYYY-MM-DD in `zone`, and both ends count. An empty end is open. */
export interface DayRange {
  from: string;
  to: string;
  zone: string;
}

function dayFrom(asked: unknown): string {
  if (typeof asked !== "string" || !/^\d{4}-\d\d-\d\d$/.test(asked)) return "";
  return new Date(asked).toJSON()?.startsWith(asked) ? asked : "";
}

export function isTimeZone(asked: unknown): asked is string {
  try {
    return typeof asked === "string" && Boolean(new Intl.DateTimeFormat("en", { timeZone: asked }));
  } catch {
    return false;
  }
}

/** Reads a range from an address. An invalid end is left open, and reversed ends are swapped. */
export function rangeFrom(query: Record<string, unknown>, usualZone: string): DayRange {
  const [from, to] = [dayFrom(query.from), dayFrom(query.to)];
  const zone = isTimeZone(query.zone) ? query.zone : usualZone;
  return to && to < from ? { from: to, to: from, zone } : { from, to, zone };
}

export function queryOf(range: DayRange): string {
  return new URLSearchParams(Object.entries(range).filter(([, value]) => value !== "")).toString();
}

export function isWithin(day: string, { from, to }: DayRange): boolean {
  return day >= from && (to === "" || day <= to);
}

export function dayTeller(timeZone: string): (at: number) => string {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return (at) => {
    const parts = new Map(format.formatToParts(at).map(({ type, value }) => [type, value]));
    return `${parts.get("year")}-${parts.get("month")}-${parts.get("day")}`;
  };
}
