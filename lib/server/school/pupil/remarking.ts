import { withJudge } from "@/lib/server/judge/marking";

// Routes and actions each get a copy of this module.
const shared = globalThis as { quizmasterRemarkings?: Map<string, Promise<unknown>> };
const underWay = (shared.quizmasterRemarkings ??= new Map());

/**
 * Runs `allow`, which changes a pupil's allowances and marks in one transaction, without holding up
 * play. One pupil's changes are queued, so that a slow one cannot overwrite a later one.
 */
export function remark<Value>(playerId: string, allow: () => Value): Promise<Value> {
  const stored = Promise.allSettled([underWay.get(playerId)]).then(() => withJudge(allow));
  underWay.set(playerId, stored);
  return stored.finally(() => underWay.get(playerId) === stored && underWay.delete(playerId));
}
