import { useRouter } from "next/navigation";
import { useCall } from "@/components/sync/useCall";
import type { Result } from "@/lib/common/result";
import type { PracticeOrder, PracticeRefusal } from "@/lib/family/practice/order";

export type StartPractice = (order: PracticeOrder) => Promise<Result<string, PracticeRefusal>>;

interface Starting {
  begin: (order: PracticeOrder) => void;
  isStarting: boolean;
  /** Why the latest try to start failed. */
  failure: string | undefined;
}

export function useStarting(start: StartPractice): Starting {
  const router = useRouter();
  const { call, pending, failure } = useCall("practice");
  const begin = (order: PracticeOrder): void =>
    call(() => start(order), { onDone: (playId) => router.push(`/practice/${playId}`) });
  return { begin, isStarting: pending, failure };
}
