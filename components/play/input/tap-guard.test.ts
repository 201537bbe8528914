import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GUARD_MS, TapGuard } from "./tap-guard";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => vi.advanceTimersByTime(ms);

const HERE = { x: 100, y: 400 };
const NEXT_KEY = { x: 165, y: 400 };

function show(guard: TapGuard) {
  const screen = { isSettled: false, leave: guard.watch(() => (screen.isSettled = true)) };
  return screen;
}

function tap(guard: TapGuard, place = HERE) {
  guard.hold(place);
  guard.lift();
}

/** A right answer, and a tap in the same place that cuts its cheer short. Returns the next sum. */
function answerAndSkipCheer(guard: TapGuard, gap: number, press = () => tap(guard)) {
  press();
  const endCheer = guard.beginInterlude();
  wait(gap);
  press();
  endCheer();
  return show(guard);
}

test("a screen that appears by itself takes a press as soon as it can have been seen", () => {
  const screen = show(new TapGuard());
  wait(GUARD_MS.look - 1);
  expect(screen.isSettled).toBe(false);
  wait(1);
  expect(screen.isSettled).toBe(true);
});

test("no press of a run reaches a new screen, and the first after a pause does", () => {
  const gaps = fc.array(fc.integer({ min: 20, max: GUARD_MS.pause - 1 }), { maxLength: 11 });
  fc.assert(
    fc.property(gaps, (run) => {
      const guard = new TapGuard();
      tap(guard);
      const screen = show(guard);
      for (const gap of run) {
        wait(gap);
        expect(screen.isSettled).toBe(false);
        tap(guard);
      }
      wait(GUARD_MS.longestPause);
      expect(screen.isSettled).toBe(true);
    }),
  );
});

test.each([150, 400, 700, 1000, 1400])(
  "a child who keeps tapping every %i ms is shown a hint, and gets through only by stopping",
  (gap) => {
    const guard = new TapGuard();
    const sum = answerAndSkipCheer(guard, gap);
    const hints = Array.from({ length: 100 }, (_, count) => {
      // Neither her rhythm nor her aim is exact.
      wait(gap + (count % 3) * 40);
      tap(guard, { x: HERE.x + (count % 2) * 20, y: HERE.y });
      return guard.needsHint();
    });
    expect([sum.isSettled, hints[1], hints[3], hints.at(-1)]).toEqual([false, false, true, true]);
    wait(GUARD_MS.longestPause);
    expect([sum.isSettled, guard.needsHint()]).toEqual([true, false]);
  },
);

test("a key or a gamepad's button makes a run too, which another one ends", () => {
  const guard = new TapGuard();
  const sum = answerAndSkipCheer(guard, 1000, () => guard.press("Enter"));
  wait(1000);
  guard.press("Enter");
  expect(sum.isSettled).toBe(false);
  wait(GUARD_MS.pause);
  guard.press("2");
  expect(sum.isSettled).toBe(true);
});

test("a child who skips the cheer and reads the sum is heard, on the same key or the next", () => {
  for (const [readingMs, place] of [
    [GUARD_MS.longestPause, HERE],
    [GUARD_MS.pause, NEXT_KEY],
  ] as const) {
    const guard = new TapGuard();
    const sum = answerAndSkipCheer(guard, 1000);
    wait(readingMs);
    guard.hold(place);
    expect(sum.isSettled).toBe(true);
  }
});

test("a quick player whose every tap counts is never slowed, even in one place", () => {
  const guard = new TapGuard();
  for (let questions = 0; questions < 10; questions++) {
    tap(guard);
    const question = show(guard);
    wait(GUARD_MS.pause);
    expect(question.isSettled).toBe(true);
  }
});

test("a double tap costs no more than the usual pause", () => {
  const guard = new TapGuard();
  const sum = answerAndSkipCheer(guard, 120);
  wait(GUARD_MS.pause);
  expect(sum.isSettled).toBe(true);
});

test("quick taps all over the screen do not reach it", () => {
  const guard = new TapGuard();
  const screen = show(guard);
  for (let taps = 0; taps < 100; taps++) {
    tap(guard, taps % 2 ? HERE : NEXT_KEY);
    wait(300);
  }
  expect(screen.isSettled).toBe(false);
});

test("a thumb that rests on the screen does not hold it for ever", () => {
  const guard = new TapGuard();
  guard.hold(HERE);
  const screen = show(guard);
  wait(GUARD_MS.rest);
  expect(screen.isSettled).toBe(true);
});

test("a run is followed from one screen to the next", () => {
  const guard = new TapGuard();
  const first = show(guard);
  tap(guard);
  wait(100);
  first.leave();
  const second = show(guard);
  wait(GUARD_MS.pause - 101);
  expect(second.isSettled).toBe(false);
  wait(1);
  expect([first.isSettled, second.isSettled]).toEqual([false, true]);
});

test("a finger that came down on the screen before is not a tap when it is lifted", () => {
  const guard = new TapGuard();
  guard.hold(HERE);
  const screen = show(guard);
  wait(3000);
  guard.lift();
  expect(screen.isSettled).toBe(false);
  wait(GUARD_MS.pause);
  expect(screen.isSettled).toBe(true);
});

test("somebody who begins an answer at once does not wait", () => {
  const guard = new TapGuard();
  tap(guard);
  const screen = show(guard);
  guard.settleNow();
  expect(screen.isSettled).toBe(true);
});

test("a settled screen takes presses at any speed", () => {
  const guard = new TapGuard();
  const screen = show(guard);
  wait(GUARD_MS.look);
  for (let presses = 0; presses < 31; presses++) tap(guard);
  expect([screen.isSettled, guard.needsHint()]).toEqual([true, false]);
});
