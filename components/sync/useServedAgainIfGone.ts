import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { Trouble } from "./outbox";

/** Refreshes the page when its game is gone, so that the server can say what became of it. */
export function useServedAgainIfGone(trouble: Trouble | undefined): void {
  const router = useRouter();
  const isGone = trouble === "notFound";
  useEffect(() => void (isGone && router.refresh()), [isGone, router]);
}
