import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { Trouble } from "./outbox";

/** Has the page of a game that is gone served afresh, so that the server says what became of it. */
export function useServedAgainIfGone(trouble: Trouble | undefined): void {
  const router = useRouter();
  const isGone = trouble === "notFound";
  useEffect(() => void (isGone && router.refresh()), [isGone, router]);
}
