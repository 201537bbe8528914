import { setPageCookie } from "@/components/ui/page-cookie";

/** Set as a pupil takes a seat, and taken away by the first page that shows it. */
export const ARRIVAL_COOKIE = "quizmaster.arrived";

const SEAT_KEY = "quizmaster:seat-in-tab";

/** Notes that this tab is showing a seat, until the returned function is called. */
export function keepSeatInTab(seatUrl: string): () => void {
  setPageCookie(ARRIVAL_COOKIE, "", "/join", 0);
  try {
    sessionStorage.setItem(SEAT_KEY, seatUrl);
    return () => sessionStorage.removeItem(SEAT_KEY);
  } catch {
    // Where storage is forbidden, a reload asks who is there.
    return () => {};
  }
}

/** Whether this tab was showing this seat before a reload. Arriving by a link does not count. */
export function wasSeatInTab(seatUrl: string): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isFreshVisit =
    load?.type === "navigate" && !("wasDiscarded" in document && document.wasDiscarded);
  if (isFreshVisit || (load && new URL(load.name).pathname !== location.pathname)) return false;
  try {
    return sessionStorage.getItem(SEAT_KEY) === seatUrl;
  } catch {
    return false;
  }
}
