import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { useTranslations } from "use-intl";
import { failureOf, isCallFailure } from "@/components/ui/call-failure";
import type { Result } from "@/lib/game/result";
import type { PracticeOrder, PracticeRefusal } from "@/lib/practice/order";

export type StartPractice = (order: PracticeOrder) => Promise<Result<string, PracticeRefusal>>;

interface Starting {
  begin: (order: PracticeOrder) => void;
  isStarting: boolean;
  /** Why the latest try came to nothing. */
  failure: string | undefined;
}

export function useStarting(start: StartPractice): Starting {
  const t = useTranslations();
  const router = useRouter();
  const [isStarting, startTransition] = useTransition();
  const [failure, setFailure] = useState<string>();
  const begin = (order: PracticeOrder): void => {
    if (isStarting) return;
    setFailure(undefined);
    startTransition(async () => {
      const started = await start(order).catch(failureOf);
      if (isCallFailure(started)) setFailure(t(`common.${started}`));
      else if (started.ok) startTransition(() => router.push(`/practice/${started.value}`));
      else setFailure(t(`practice.refusals.${started.refusal.code}`, started.refusal.values));
    });
  };
  return { begin, isStarting, failure };
}
