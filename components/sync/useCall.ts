import { useState, useTransition } from "react";
import { ok } from "@/lib/common/result";
import type { Refusal, Result } from "@/lib/common/result";
import { failureOf } from "./call-failure";
import type { CallFailure } from "./call-failure";
import { useRefusalWords } from "./useRefusalWords";
import type { RefusalIn, RefusingArea } from "./useRefusalWords";

/** The result of an action that starts a game. On success it redirects instead. */
export type Started = Promise<Refusal<"tooManyNew"> | void>;

interface Options<Value, Code extends string> {
  onDone?: (value: Value) => void;
  onRefused?: (refusal: Refusal<Code | CallFailure>, sentence: string) => void;
  /** Runs even while another call is under way. Without it, a double press counts once. */
  mayOverlap?: boolean;
}

export interface Call<Code extends string = RefusalIn<never>> {
  /** `work` resolves to a `Result`, or if it has no value, to a refusal or nothing. */
  call: <Value = void>(
    work: () => Promise<Result<Value, Code> | Refusal<Code> | void>,
    options?: Options<Value, Code>,
  ) => void;
  pending: boolean;
  /** Why the latest call failed. */
  refusal: Refusal<Code | CallFailure> | undefined;
  /** The same, as a sentence. */
  failure: string | undefined;
  forget: () => void;
}

/** The one way to call the server once. `area` has the sentences for what the work may refuse. */
export function useCall<Name extends RefusingArea = never>(area?: Name): Call<RefusalIn<Name>> {
  type Own = Call<RefusalIn<Name>>;
  const wordsFor = useRefusalWords(area);
  const [refusal, setRefusal] = useState<Own["refusal"]>();
  const [pending, startTransition] = useTransition();
  const forget = (): void => setRefusal(undefined);

  const call: Own["call"] = (work, { onDone, onRefused, mayOverlap } = {}) => {
    if (pending && !mayOverlap) return;
    forget();
    startTransition(async () => {
      const answer = await work().catch(async (error) => ({ code: await failureOf(error) }));
      const result = answer ?? ok(undefined as never);
      // As a transition, the outcome appears together with the page that the action refreshed.
      startTransition(() => {
        if ("value" in result) return onDone?.(result.value);
        const refused = "refusal" in result ? result.refusal : result;
        setRefusal(refused);
        onRefused?.(refused, wordsFor(refused));
      });
    });
  };
  return { call, pending, refusal, failure: refusal && wordsFor(refusal), forget };
}
