import { msToWait, spend } from "./throttle";
import type { Budget } from "./throttle";

/** Who sent a request. A flooder can drop its cookie, so the address is counted too. */
export interface Source {
  deviceId: string | undefined;
  address: string;
}

/** An address's budgets allow for a whole school behind it. Each kind is counted apart. */
export const FLOODS = {
  games: {
    device: { name: "games by device", burst: 60, refillMs: 2000 },
    address: { name: "games by address", burst: 1500, refillMs: 100 },
  },
  /** A seat in a room, a remembered player, or a device let into a household or a show. */
  arrivals: {
    device: { name: "arrivals by device", burst: 60, refillMs: 2000 },
    address: { name: "arrivals by address", burst: 1500, refillMs: 100 },
  },
  moves: {
    device: { name: "moves by device", burst: 600, refillMs: 40 },
    address: { name: "moves by address", burst: 30_000, refillMs: 2 },
  },
  /** One device cannot fill the solver's queue. */
  solving: {
    device: { name: "solving by device", burst: 60, refillMs: 250 },
    address: { name: "solving by address", burst: 3000, refillMs: 10 },
  },
  previewing: {
    device: { name: "previewing by device", burst: 60, refillMs: 250 },
    address: { name: "previewing by address", burst: 3000, refillMs: 10 },
  },
} satisfies Record<string, Record<"device" | "address", Budget>>;
export type Flood = keyof typeof FLOODS;

/**
 * Counts one request, or else says how many seconds it must wait. One that must wait spends
 * nothing, so a device that floods does not use up its neighbours' share.
 */
export function admit(kind: Flood, { deviceId, address }: Source, now: number): number {
  const budgets = FLOODS[kind];
  const ms = Math.max(
    deviceId ? msToWait(budgets.device, deviceId, now) : 0,
    msToWait(budgets.address, address, now),
  );
  if (ms > 0) return Math.ceil(ms / 1000);
  if (deviceId) spend(budgets.device, deviceId, now);
  spend(budgets.address, address, now);
  return 0;
}

export const MOST_STREAMS = { device: 20, address: 2000 };

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterStreams?: Map<string, number> };
const streams: Map<string, number> = (shared.quizmasterStreams ??= new Map());

function countStreams(holder: string, change: number): void {
  const count = (streams.get(holder) ?? 0) + change;
  if (count > 0) streams.set(holder, count);
  else streams.delete(holder);
}

/** Counts a stream as open and returns what to call on closing, or undefined if too many are. */
export function admitStream({ deviceId, address }: Source): (() => void) | undefined {
  const holders: [string, number][] = [[`address ${address}`, MOST_STREAMS.address]];
  if (deviceId) holders.push([`device ${deviceId}`, MOST_STREAMS.device]);
  if (holders.some(([holder, most]) => (streams.get(holder) ?? 0) >= most)) return undefined;
  holders.forEach(([holder]) => countStreams(holder, 1));
  return () => holders.forEach(([holder]) => countStreams(holder, -1));
}
