import { useTransition } from "react";
import { useTranslations } from "use-intl";
import { failureOf, isCallFailure } from "@/components/ui/call-failure";
import type { Result } from "@/lib/game/result";
import type { LibraryRefusal } from "@/lib/library/library";

type Attempt = <Value>(
  action: () => Promise<Result<Value, LibraryRefusal>>,
  onDone: (value: Value) => void,
  onFailed: (sentence: string) => void,
) => void;

/** Runs an action, and turns a refusal or a silent server into a sentence. */
export function useAttempt(): [attempt: Attempt, pending: boolean] {
  const t = useTranslations();
  const [pending, startTransition] = useTransition();
  const attempt: Attempt = (action, onDone, onFailed) =>
    startTransition(async () => {
      const result = await action().catch(failureOf);
      // As a transition, the news appears together with the refreshed page.
      startTransition(() => {
        if (isCallFailure(result)) onFailed(t(`common.${result}`));
        else if (result.ok) onDone(result.value);
        else onFailed(t(`library.refusals.${result.refusal.code}`, result.refusal.values));
      });
    });
  return [attempt, pending];
}
