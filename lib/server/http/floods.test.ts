import { expect, test } from "vitest";
import { newId } from "@/lib/server/ids";
import { admit, admitStream, FLOODS, MOST_STREAMS } from "./floods";
import type { Flood } from "./floods";

const KINDS = Object.keys(FLOODS) as Flood[];
const times = <Value>(count: number, make: () => Value) => Array.from({ length: count }, make);
const admitted = (waits: number[]) => waits.filter((seconds) => seconds === 0).length;

test.each(KINDS)("refuses a device's flood of %s, but not its neighbour, nor for long", (kind) => {
  const source = { deviceId: newId(), address: newId() };
  const waits = times(FLOODS[kind].address.burst + 1, () => admit(kind, source, 0));
  expect(admitted(waits)).toBe(FLOODS[kind].device.burst);
  expect(admit(kind, { ...source, deviceId: newId() }, 0)).toBe(0);
  expect(admit(kind, source, (waits.at(-1) ?? 0) * 1000)).toBe(0);
});

test("refuses a flood of games that drops its cookie, and still lets its neighbours join a room", () => {
  const [address, { burst }] = [newId(), FLOODS.games.address];
  const waits = times(burst + 50, () => admit("games", { deviceId: newId(), address }, 0));
  expect(admitted(waits)).toBe(burst);
  expect(admit("games", { deviceId: undefined, address }, 0)).toBe(1);
  expect(admit("arrivals", { deviceId: newId(), address }, 0)).toBe(0);
  expect(admit("games", { deviceId: newId(), address: newId() }, 0)).toBe(0);
});

test("never refuses a school of 300 behind one address", () => {
  const address = newId();
  const school = times(300, () => ({ deviceId: newId(), address }));
  const allAtOnce = (kind: Flood, count: number, now: number) =>
    Math.max(...school.flatMap((pupil) => times(count, () => admit(kind, pupil, now))));
  expect(allAtOnce("arrivals", 4, 0)).toBe(0);
  for (let second = 0; second < 300; second++) {
    expect(allAtOnce("moves", 1, second * 1000)).toBe(0);
    if (second % 5 === 0) expect(allAtOnce("solving", 1, second * 1000)).toBe(0);
    if (second % 30 === 0) expect(allAtOnce("games", 1, second * 1000)).toBe(0);
  }
  // The network comes back, and every outbox catches up.
  expect(allAtOnce("moves", 90, 301_000)).toBe(0);
});

test("never refuses twenty moves a second, even after five hundred at once", () => {
  const source = { deviceId: newId(), address: newId() };
  expect(admitted(times(500, () => admit("moves", source, 0)))).toBe(500);
  let now = 0;
  expect(admitted(times(5000, () => admit("moves", source, (now += 50))))).toBe(5000);
});

test("counts the streams that are open, for a device and for its address", () => {
  const source = { deviceId: newId(), address: newId() };
  const closers = times(MOST_STREAMS.device, () => admitStream(source));
  expect(admitStream(source)).toBeUndefined();
  closers[0]?.();
  expect(admitStream(source)).toBeDefined();
  const unmarked = times(MOST_STREAMS.address, () =>
    admitStream({ ...source, deviceId: undefined }),
  );
  expect(unmarked.filter(Boolean)).toHaveLength(MOST_STREAMS.address - MOST_STREAMS.device);
});
