import type { Spot } from "@/lib/quiz/part";

const CENTRE: Spot = { x: 0.5, y: 0.5 };
const LINES = [0.5, 0.3, 0.7, 0.1, 0.9];
const CLEARANCE = 0.08;

/** The nearest place on the picture, to a thousandth of its size. */
export function spotAt(x: number, y: number): Spot {
  const share = (value: number): number =>
    Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
  return { x: share(x), y: share(y) };
}

/** Somewhere for a new number to start, where it covers no other. */
export function freeSpot(taken: (Spot | undefined)[]): Spot {
  const isFree = ({ x, y }: Spot): boolean =>
    taken.every((spot) => !spot || Math.hypot(spot.x - x, spot.y - y) > CLEARANCE);
  return LINES.flatMap((y) => LINES.map((x) => ({ x, y }))).find(isFree) ?? CENTRE;
}

export function percentagesOf({ x, y }: Spot): { x: number; y: number } {
  return { x: Math.round(x * 100), y: Math.round(y * 100) };
}
