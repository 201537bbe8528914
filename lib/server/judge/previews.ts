import { askWorker } from "@/lib/server/worker-thread";
import type { Previews } from "./preview-worker";

const MOST_WAITING = 500;

/** Shows how the judge would read something. It has a thread of its own, so no verdict waits for it. */
export function preview<Name extends keyof Previews>(
  name: Name,
  subject: Parameters<Previews[Name]>[0],
): Promise<ReturnType<Previews[Name]>> {
  return askWorker("preview", [name, subject], MOST_WAITING);
}
