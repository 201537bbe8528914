import { useState, useTransition } from "react";
import { useTranslations } from "use-intl";
import { failureOf, isCallFailure } from "@/components/ui/call-failure";
import type { Refusal, Result } from "@/lib/game/result";
import type { ClassChange, ClassRefusal } from "@/lib/room/class";

type Refused = ClassRefusal | "signedOut" | "malformed";
export type Answer<Value> = Promise<Result<Value, Refused>>;
export type ChangeAction = (change: ClassChange) => Answer<null>;

interface Request {
  send<Value>(action: () => Answer<Value>, onDone?: (value: Value) => void): void;
  pending: boolean;
  /** Why the last one failed, as a sentence. */
  error: string | undefined;
}

export function useRequest(): Request {
  const t = useTranslations();
  const [error, setError] = useState<string>();
  const [pending, startTransition] = useTransition();

  function sentenceOf({ code, values }: Refusal<Refused>): string {
    if (code === "signedOut" || code === "malformed") return t(`common.requests.${code}`);
    return t(`classes.refusals.${code}`, values);
  }

  const send: Request["send"] = (action, onDone) => {
    setError(undefined);
    startTransition(async () => {
      const result = await action().catch(failureOf);
      // As a transition, the outcome appears together with the refreshed page.
      startTransition(() => {
        if (isCallFailure(result)) setError(t(`common.${result}`));
        else if (result.ok) onDone?.(result.value);
        else setError(sentenceOf(result.refusal));
      });
    });
  };
  return { send, pending, error };
}
