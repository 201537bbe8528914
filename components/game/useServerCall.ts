import { unstable_rethrow } from "next/navigation";
import { useState, useTransition } from "react";

export interface ServerCall {
  call: (work: () => Promise<void>) => void;
  busy: boolean;
  failed: boolean;
}

/** Runs an action once at a time. Most of these end by going to a new game. */
export function useServerCall(): ServerCall {
  const [busy, startTransition] = useTransition();
  const [failed, setFailed] = useState(false);
  const call = (work: () => Promise<void>): void => {
    if (busy) return;
    setFailed(false);
    startTransition(() =>
      work().catch((error) => {
        unstable_rethrow(error);
        setFailed(true);
      }),
    );
  };
  return { call, busy, failed };
}
