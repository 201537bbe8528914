import { useState, useTransition } from "react";
import { useTranslations } from "use-intl";
import type { EraseAction } from "@/components/classes/EraseNames";
import { failureOf, isCallFailure } from "@/components/ui/call-failure";
import type { Result } from "@/lib/game/result";
import type { Catalogue } from "@/lib/i18n/translator";
import type { NewLink } from "@/lib/server/accounts/account-links";

type Refused = keyof Catalogue["admin"]["refusals"];
export type Answer<Value> = Promise<Result<Value, Refused>>;

export interface AdminActions {
  invite: (note: string) => Answer<NewLink>;
  reset: (accountId: string) => Answer<NewLink>;
  withdraw: (linkId: string) => Answer<null>;
  remove: (accountId: string) => Answer<null>;
  erase: EraseAction;
  backUp: () => Answer<string>;
}

interface Errand {
  /** Does nothing while the last one is under way. */
  run<Value>(action: () => Answer<Value>, onDone?: (value: Value) => void): void;
  pending: boolean;
  /** Why the last one failed, as a sentence. */
  failure: string | undefined;
}

export function useErrand(): Errand {
  const t = useTranslations();
  const [failure, setFailure] = useState<string>();
  const [pending, startTransition] = useTransition();

  const run: Errand["run"] = (action, onDone) => {
    if (pending) return;
    setFailure(undefined);
    startTransition(async () => {
      const result = await action().catch(failureOf);
      // As a transition, the outcome appears together with the refreshed page.
      startTransition(() => {
        if (isCallFailure(result)) setFailure(t(`common.${result}`));
        else if (result.ok) onDone?.(result.value);
        else setFailure(t(`admin.refusals.${result.refusal.code}`, result.refusal.values));
      });
    });
  };
  return { run, pending, failure };
}
