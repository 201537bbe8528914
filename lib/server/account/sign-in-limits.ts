import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { foldText } from "@/lib/quiz/text";
import { spend, refund, msToWait } from "@/lib/server/http/throttle";
import type { Budget } from "@/lib/server/http/throttle";

/**
 * `nameAtAddress` runs out before `name` can, so one guesser cannot lock an author out everywhere.
 * `address` is large enough for a whole school behind one address.
 */
const WRONG_PASSWORDS = {
  nameAtAddress: { name: "passwords by name and address", burst: 8, refillMs: 30_000 },
  name: { name: "passwords by name", burst: 40, refillMs: 10_000 },
  address: { name: "passwords by address", burst: 60, refillMs: 2000 },
} satisfies Record<string, Budget>;

/** Runs `check` and returns its result, unless there were too many tries. Then it is not run. */
export async function tryPassword(
  { name, address }: { name: string; address: string },
  now: number,
  check: () => Promise<boolean>,
): Promise<Result<boolean, "tooManyTries">> {
  const key = foldText(name.slice(0, 1000));
  const spenders: [Budget, string][] = [
    [WRONG_PASSWORDS.nameAtAddress, `${address} ${key}`],
    [WRONG_PASSWORDS.name, key],
    [WRONG_PASSWORDS.address, address],
  ];
  const ms = Math.max(...spenders.map(([budget, spender]) => msToWait(budget, spender, now)));
  if (ms > 0) return refuse("tooManyTries", { seconds: Math.ceil(ms / 1000) });
  // Counted before the slow check, or any number could be tried at once.
  for (const [budget, spender] of spenders) spend(budget, spender, now);
  const isRight = await check();
  if (isRight) for (const [budget, spender] of spenders) refund(budget, spender);
  return ok(isRight);
}
