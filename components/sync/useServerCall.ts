import { useState, useTransition } from "react";
import { failureOf } from "./call-failure";
import type { CallFailure } from "./call-failure";
import type { Refusal } from "@/lib/common/result";

/** What an action that starts a game comes to, unless it has gone to that game. */
export type Started = Promise<Refusal<"tooManyNew"> | void>;

export interface ServerCall {
  call: (work: () => Started) => void;
  busy: boolean;
  failed: CallFailure | "tooManyNew" | undefined;
}

/** Runs an action once at a time. Most of these end by going to a new game. */
export function useServerCall(): ServerCall {
  const [busy, startTransition] = useTransition();
  const [failed, setFailed] = useState<ServerCall["failed"]>();
  const call = (work: () => Started): void => {
    if (busy) return;
    setFailed(undefined);
    startTransition(() =>
      work().then(
        (refusal) => setFailed(refusal?.code),
        async (error) => setFailed(await failureOf(error)),
      ),
    );
  };
  return { call, busy, failed };
}
