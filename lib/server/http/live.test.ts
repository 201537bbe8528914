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
