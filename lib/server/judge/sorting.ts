import type { Sorting, SortingRequest } from "@/lib/judge/learning/sorting";
import { askWorker } from "@/lib/server/worker-thread";

const MOST_WAITING = 200;

/** Groups a question's answers for marking. It has a thread of its own, so no player waits for it. */
export function sortAnswers(request: SortingRequest): Promise<Sorting> {
  return askWorker("sorting", request, MOST_WAITING);
}
