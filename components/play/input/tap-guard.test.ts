import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GUARD_MS, TapGuard } from "./tap-guard";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => vi.advanceTimersByTime(ms);

function show(guard: TapGuard) {
  const screen = { isSettled: false, leave: guard.watch(() => (screen.isSettled = true)) };
  return screen;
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
      guard.press();
      const screen = show(guard);
      for (const gap of run) {
        wait(gap);
        expect(screen.isSettled).toBe(false);
        guard.press();
      }
      wait(GUARD_MS.pause);
      expect(screen.isSettled).toBe(true);
    }),
  );
});

test("a child who never stops is shown a hint, and is let through in the end", () => {
  const guard = new TapGuard();
  const screen = show(guard);
  const hints = Array.from({ length: GUARD_MS.most / 250 }, () => {
    expect(screen.isSettled).toBe(false);
    guard.press();
    wait(250);
    return guard.needsHint();
  });
  expect(screen.isSettled).toBe(true);
  expect([hints[1], hints[5], hints.at(-1)]).toEqual([false, true, false]);
});

test("a run is followed from one screen to the next", () => {
  const guard = new TapGuard();
  const first = show(guard);
  guard.press();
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
  guard.hold();
  const screen = show(guard);
  wait(3000);
  guard.press();
  expect(screen.isSettled).toBe(false);
  wait(GUARD_MS.pause);
  expect(screen.isSettled).toBe(true);
});

test("somebody who begins an answer at once does not wait", () => {
  const guard = new TapGuard();
  guard.press();
  const screen = show(guard);
  guard.settleNow();
  expect(screen.isSettled).toBe(true);
});

test("a settled screen takes presses at any speed", () => {
  const guard = new TapGuard();
  const screen = show(guard);
  wait(GUARD_MS.look);
  for (let presses = 0; presses < 31; presses++) guard.press();
  expect([screen.isSettled, guard.needsHint()]).toEqual([true, false]);
});
