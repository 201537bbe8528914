import fc from "fast-check";
import { expect, test } from "vitest";
import type { Level } from "@/lib/spacemaths/sums";
import {
  advanceWave,
  hitsIn,
  isOver,
  LAUNCHER_Y,
  MISSILE_SPEED,
  startWave,
  STEPS_A_SECOND,
  stepWave,
  WAVE_SECONDS,
} from "./wave";
import type { Controls, WaveState } from "./wave";
import { FLIGHTS } from "./wave-flight";

type Player = (wave: WaveState) => Controls;

const LEVELS = [1, 2, 3, 4, 5] as const;
const FEW = { numRuns: 25 };
const levels = fc.constantFrom(...LEVELS);
const idle: Player = () => ({ steer: 0, fire: false });
const firing: Player = () => ({ steer: 0, fire: true });
const anyControls = fc.record({
  steer: fc.integer({ min: -2, max: 2 }),
  aim: fc.option(fc.integer({ min: -50, max: 150 }), { nil: undefined }),
  fire: fc.boolean(),
});
const anyPlayer = fc.array(anyControls, { minLength: 1, maxLength: 30 }).map(
  (moves): Player =>
    (wave) =>
      moves[Math.floor(wave.step / 40) % moves.length]!,
);

/** A player with only the arrow keys, who aims where an alien will be when a missile arrives. */
const marksman: Player = (wave) => {
  const { path, hurry, radius } = FLIGHTS[wave.level];
  const gaps = wave.aliens
    .filter(({ hitAt }) => hitAt === undefined)
    .map(({ which, y }) => {
      const pace = 1 + hurry * hitsIn(wave);
      const whenReaching = (height: number) =>
        path(which, wave.flown + (pace * (LAUNCHER_Y - 5 - radius / 2 - height)) / MISSILE_SPEED);
      const { x } = whenReaching(whenReaching(whenReaching(y).y).y);
      return (wave.mirrored ? 100 - x : x) - wave.launcher;
    });
  const [gap = 0] = gaps.sort((one, other) => Math.abs(one) - Math.abs(other));
  return { steer: Math.sign(gap), fire: Math.abs(gap) < 1 };
};

function play(level: Level, seed: number, player: Player) {
  return advanceWave(startWave(level, seed), 60_000, player);
}

test("plays the same at any frame rate, however uneven", () => {
  const frames = fc.array(fc.double({ min: 2, max: 250, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(levels, fc.integer(), anyPlayer, frames, (level, seed, player, lengths) => {
      let wave = startWave(level, seed);
      for (let frame = 0, ms = 0; !isOver(wave); frame++) {
        ms += lengths[frame % lengths.length]!;
        wave = advanceWave(wave, ms, player);
      }
      expect(wave).toEqual(play(level, seed, player));
    }),
    FEW,
  );
});

test("always has three aliens, and never more than three hits", () => {
  fc.assert(
    fc.property(levels, fc.integer(), anyPlayer, (level, seed, player) => {
      const wave = play(level, seed, player);
      expect(wave.aliens.map(({ which }) => which)).toEqual([0, 1, 2]);
      expect(hitsIn(wave)).toBeLessThanOrEqual(3);
      expect(wave.launcher).toSatisfy((x: number) => x > 0 && x < 100);
    }),
    FEW,
  );
});

test.each(LEVELS)("level %i lasts 20 seconds, with every alien in sight", (level) => {
  const seen: number[] = [];
  const wave = play(level, level, (now) => {
    const seconds = now.step / STEPS_A_SECOND;
    if (seconds > 1 && seconds < WAVE_SECONDS)
      seen.push(...now.aliens.flatMap(({ x, y }) => [x, y]));
    return idle(now);
  });
  expect([hitsIn(wave), wave.step / STEPS_A_SECOND]).toEqual([0, 21]);
  expect(Math.min(...seen)).toBeGreaterThan(FLIGHTS[level].radius);
  expect(Math.max(...seen)).toBeLessThan(100 - FLIGHTS[level].radius);
});

test.each(LEVELS)("level %i can be won with the arrow keys", (level) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => hitsIn(play(level, seed, marksman)) === 3),
    FEW,
  );
});

test("level 1 is won by firing every three seconds from the middle, without aiming", () => {
  const slow: Player = ({ step }) => ({ steer: 0, fire: step % (3 * STEPS_A_SECOND) === 0 });
  fc.assert(
    fc.property(fc.integer(), (seed) => hitsIn(play(1, seed, slow)) === 3),
    FEW,
  );
});

test("firing blindly does worse at each level than at the one before", () => {
  const steps = LEVELS.map((level) =>
    Array.from({ length: 20 }, (_, seed) => play(level, seed, firing).step).reduce((a, b) => a + b),
  );
  expect(steps).toEqual(steps.toSorted((one, other) => one - other));
});

test("the first missile pops an alien's bubble, and only the second is a hit", () => {
  const popped = advanceWave(startWave(1, 1), 2000, firing);
  expect(popped.aliens.filter(({ poppedAt }) => poppedAt)).toHaveLength(1);
  expect(hitsIn(popped)).toBe(0);
  expect(hitsIn(advanceWave(popped, 3200, firing))).toBe(1);
});

test("slime holds the launcher for a moment, and then lets go", () => {
  const start = { ...startWave(3, 1), step: STEPS_A_SECOND };
  const slimed = stepWave({ ...start, slime: [{ x: 50, y: LAUNCHER_Y }] }, idle(start));
  const struggling = () => ({ steer: 1, fire: true });
  expect(advanceWave(slimed, 2100, struggling)).toMatchObject({
    launcher: 50,
    loadedAt: slimed.loadedAt,
  });
  expect(advanceWave(slimed, 2400, struggling).launcher).toBeGreaterThan(50);
});
