import { useState, useTransition } from "react";
import { failureOf } from "@/components/ui/call-failure";
import type { CallFailure } from "@/components/ui/call-failure";

export interface ServerCall {
  call: (work: () => Promise<void>) => void;
  busy: boolean;
  failed: CallFailure | undefined;
}

/** Runs an action once at a time. Most of these end by going to a new game. */
export function useServerCall(): ServerCall {
  const [busy, startTransition] = useTransition();
  const [failed, setFailed] = useState<CallFailure>();
  const call = (work: () => Promise<void>): void => {
    if (busy) return;
    setFailed(undefined);
    startTransition(() => work().catch(async (error) => setFailed(await failureOf(error))));
  };
  return { call, busy, failed };
}
