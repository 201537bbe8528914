import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";

const shown = new WeakSet<object>();
/** Where Back or Forward has just led. The page there may be one that was fetched and never shown. */
let returnedTo: string | undefined;
globalThis.addEventListener?.("popstate", () => (returnedTo = location.href));

/**
 * Back shows a page as it was served, however old. Given something that the server sent, this
 * says whether that has happened, and if so has the page served afresh.
 */
export function useReturning(served: object): boolean {
  const router = useRouter();
  const [isReturning] = useState(() => shown.has(served));
  useEffect(() => {
    if (shown.has(served) || returnedTo === location.href) router.refresh();
    returnedTo = undefined;
    shown.add(served);
  }, [served, router]);
  return isReturning;
}
