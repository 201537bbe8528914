import { useRouter } from "next/navigation";
import { useEffect } from "react";

const readingsShown = new Set<string>();

/** Back shows the page as it was left, without whatever has changed since, so it is read again. */
export function useFreshReading(readingId: string): void {
  const router = useRouter();
  useEffect(() => {
    if (readingsShown.has(readingId)) router.refresh();
    readingsShown.add(readingId);
  }, [readingId, router]);
}
