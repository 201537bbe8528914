import { refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { spend, msToWait } from "./throttle";
import type { Budget } from "./throttle";

export const WRONG_CODES = {
  device: { name: "codes by device", burst: 8, refillMs: 15_000 },
  /** A whole school may share one address. */
  address: { name: "codes by address", burst: 300, refillMs: 1000 },
} satisfies Record<string, Budget>;

const MISSES = ["noSuchRoom", "wrongPersonalCode", "noSuchHousehold", "noSuchCode"];

export interface Guesser {
  deviceId: string;
  address: string;
}

/** Rate-limits tries at any kind of code. A try over the limit is neither checked nor counted. */
export function guess<Value, Code extends string>(
  { deviceId, address }: Guesser,
  now: number,
  tryIt: () => Result<Value, Code>,
): Result<Value, Code | "tooManyTries"> {
  const ms = Math.max(
    msToWait(WRONG_CODES.device, deviceId, now),
    msToWait(WRONG_CODES.address, address, now),
  );
  if (ms > 0) return refuse("tooManyTries", { seconds: Math.ceil(ms / 1000) });
  const result = tryIt();
  if (!result.ok && MISSES.includes(result.refusal.code)) {
    spend(WRONG_CODES.device, deviceId, now);
    spend(WRONG_CODES.address, address, now);
  }
  return result;
}
