import { expect, onTestFinished, test, vi } from "vitest";
import { announce, liveResponse } from "./live";

test("a full room is told in turns, each listener once, and nobody who has left meanwhile", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const told = [];
  const streams = Array.from({ length: 200 }, (_, seat) =>
    liveResponse({
      source: { deviceId: `device ${seat}`, address: "school" },
      channelId: "full room",
      audience: "everyone",
      look: () => told.push(seat),
    }),
  );
  told.length = 0;
  announce("full room", "everyone");
  vi.advanceTimersToNextTimer();
  expect(told.length).toBeGreaterThanOrEqual(30);
  expect(told.length).toBeLessThan(50);
  await streams[199].body.cancel();
  vi.advanceTimersByTime(500);
  expect(told).toEqual([...Array(199).keys()]);
  await Promise.all(streams.map(({ body }) => body.cancel()));
});

test("a promised view is sent, unless a later one has overtaken it or the page has left", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const promised = [];
  const reader = liveResponse({
    source: { deviceId: "laptop", address: "school" },
    channelId: "slow room",
    audience: "everyone",
    look: () => new Promise((resolve) => promised.push(resolve)),
  }).body.getReader();
  for (let change = 0; change < 3; change++) {
    announce("slow room", "everyone");
    vi.advanceTimersToNextTimer();
  }
  for (const number of [1, 0, 2]) promised[number](number);
  const next = async () => new TextDecoder().decode((await reader.read()).value);
  expect([await next(), await next()]).toEqual([1, 2].map((n) => `retry: 1000\ndata: ${n}\n\n`));
  await reader.cancel();
  promised[3](3);
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});
