/** A rate limit: `burst` requests at once, and one more for each `refillMs` that passes. */
export interface Budget {
  name: string;
  burst: number;
  refillMs: number;
}

/** Senders remembered for each budget, so that a flood of new devices cannot evict an address. */
export const MOST_REMEMBERED = 10_000;

/** When each spender's budget will be full again. The one idle longest comes first. */
type Ledger = Map<string, number>;

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterLedgers?: Map<string, Ledger> };
const ledgers: Map<string, Ledger> = (shared.quizmasterLedgers ??= new Map());

function ledgerOf({ name }: Budget): Ledger {
  const ledger: Ledger = ledgers.get(name) ?? new Map();
  ledgers.set(name, ledger);
  return ledger;
}

function msUntilWhole(budget: Budget, spender: string, now: number): number {
  const ledger = ledgerOf(budget);
  const owed = Math.max(0, (ledger.get(spender) ?? now) - now);
  const most = budget.burst * budget.refillMs;
  // The computer's clock has been set back, which must not lengthen anybody's wait.
  if (owed > most) ledger.set(spender, now + most);
  return Math.min(owed, most);
}

/** 0 if they may try now. Call it before checking a guess, or the reply would reveal the result. */
export function msToWait(budget: Budget, spender: string, now: number): number {
  return Math.max(0, msUntilWhole(budget, spender, now) - (budget.burst - 1) * budget.refillMs);
}

export function spend(budget: Budget, spender: string, now: number): void {
  const ledger = ledgerOf(budget);
  const wholeAt = now + msUntilWhole(budget, spender, now) + budget.refillMs;
  ledger.delete(spender);
  ledger.set(spender, wholeAt);
  if (ledger.size <= MOST_REMEMBERED) return;
  const [longestIdle = ""] = ledger.keys();
  ledger.delete(longestIdle);
}

/** Gives back a try that was counted before its outcome was known. */
export function refund(budget: Budget, spender: string): void {
  const ledger = ledgerOf(budget);
  const wholeAt = ledger.get(spender);
  if (wholeAt !== undefined) ledger.set(spender, wholeAt - budget.refillMs);
}
