import type { Level } from "@/lib/spacemaths/sums";

/** A place on the field, which is 100 by 100, from the top left. */
export interface Point {
  x: number;
  y: number;
}

export type Which = 0 | 1 | 2;

export interface Flight {
  /** Where an alien is after flying for `time` seconds. */
  path: (which: Which, time: number) => Point;
  radius: number;
  /** How fast a missile bends towards the nearest alien, in units a second. */
  homing: number;
  /** How much faster the others fly for each alien hit. */
  hurry: number;
  /** The time between drops of slime, at the levels that have it. */
  slimeSeconds?: number;
}

const THIRD = (2 * Math.PI) / 3;
const { sin, cos } = Math;

/** Like a sine, but at an even speed with sharp turns. */
function zigzag(angle: number): number {
  return (2 / Math.PI) * Math.asin(sin(angle));
}

function hover(which: Which, time: number): Point {
  return { x: 22 + 28 * which + 9 * sin(0.6 * time), y: 28 + 5 * sin(time + which * THIRD) };
}

function march(which: Which, time: number): Point {
  return { x: 50 + 39 * zigzag(0.55 * time + which * THIRD), y: 14 + 17 * which };
}

function wheel(which: Which, time: number): Point {
  const angle = 1.1 * time + which * THIRD;
  return { x: 50 + 22 * sin(0.6 * time) + 19 * cos(angle), y: 30 + 17 * sin(angle) };
}

function figureOfEight(which: Which, time: number): Point {
  const angle = 1.15 * time + which * THIRD;
  return { x: 50 + 42 * sin(angle), y: 29 + 18 * sin(2 * angle) };
}

function swoop(which: Which, time: number): Point {
  const angle = (1.15 + 0.2 * which) * time + which * THIRD;
  const dive = Math.max(0, sin(0.9 * time + which * THIRD)) ** 4;
  return { x: 50 + 33 * zigzag(angle) + 10 * sin(2.7 * angle), y: 10 + 9 * which + 34 * dive };
}

export const FLIGHTS: Record<Level, Flight> = {
  1: { path: hover, radius: 9.5, homing: 60, hurry: 0 },
  2: { path: march, radius: 8, homing: 6, hurry: 0.2 },
  3: { path: wheel, radius: 6.5, homing: 0, hurry: 0.25, slimeSeconds: 3 },
  4: {
    path: figureOfEight,
    radius: 5.5,
    homing: 0,
    hurry: 0.25,
    slimeSeconds: 2.2,
  },
  5: { path: swoop, radius: 4.5, homing: 0, hurry: 0.25, slimeSeconds: 1.5 },
};
