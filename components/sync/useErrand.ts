import { useState, useTransition } from "react";
import type { Result } from "@/lib/common/result";
import { failureOf, isCallFailure } from "./call-failure";
import { useRefusalWords } from "./useRefusalWords";
import type { RefusalIn, RefusingArea } from "./useRefusalWords";

type Send<Code extends string> = <Value>(
  action: () => Promise<Result<Value, Code>>,
  onDone?: (value: Value) => void,
  onFailed?: (sentence: string) => void,
) => void;

interface Errand<Code extends string> {
  send: Send<Code>;
  /** Does nothing while another is under way, so that a double press counts once. */
  sendOnce: Send<Code>;
  pending: boolean;
  /** Why the last one failed, as a sentence, unless that went to its `onFailed`. */
  failure: string | undefined;
}

/** Runs an action, and turns a refusal or a silent server into one of the area's sentences. */
export function useErrand<Name extends RefusingArea>(area: Name): Errand<RefusalIn<Name>> {
  const wordsFor = useRefusalWords(area);
  const [failure, setFailure] = useState<string>();
  const [pending, startTransition] = useTransition();

  const send: Send<RefusalIn<Name>> = (action, onDone, onFailed = setFailure) => {
    setFailure(undefined);
    startTransition(async () => {
      const result = await action().catch(failureOf);
      // As a transition, the outcome appears together with the refreshed page.
      startTransition(() => {
        if (isCallFailure(result)) onFailed(wordsFor({ code: result }));
        else if (result.ok) onDone?.(result.value);
        else onFailed(wordsFor(result.refusal));
      });
    });
  };
  return { send, sendOnce: pending ? () => undefined : send, pending, failure };
}
