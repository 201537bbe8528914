import type { Worker } from "node:worker_threads";
import { beforeAll, expect, test } from "vitest";
import { reviewRound } from "@/lib/mastermind/review";
import { nextGuess } from "@/lib/mastermind/solver";
import { ensureCommands } from "@/scripts/bundles.mjs";
import { askForGuess, askForReview, MOST_WAITING } from "./solver";

const setup = { colours: 4, duplicates: true };
const rows = [{ guess: [0, 0, 1, 1], black: 1, white: 1 }];

beforeAll(ensureCommands);

test("gives each asker their own answer, and an error only to the one who caused it", async () => {
  const impossible = [{ guess: [0, 0, 1, 1], black: 3, white: 1 }];
  await Promise.all([
    expect(askForGuess(setup, rows)).resolves.toEqual(nextGuess(setup, rows)),
    expect(askForGuess(setup, impossible)).rejects.toThrow("No code fits"),
    expect(askForReview(setup, rows)).resolves.toEqual(reviewRound(setup, rows)),
  ]);
});

test("turns askers away while the queue is full, and takes them again afterwards", async () => {
  const queue = Array.from({ length: MOST_WAITING }, () => askForGuess(setup, []));
  await expect(askForGuess(setup, [])).rejects.toThrow("too many");
  await Promise.all(queue);
  expect(await askForGuess(setup, [])).toEqual(nextGuess(setup, []));
});

test("tells those waiting when the thread dies, and starts another", async () => {
  const shared = globalThis as { quizmasterThreads: { solver?: { worker: Worker } } };
  await shared.quizmasterThreads.solver?.worker.terminate();
  const cutOff = expect(askForGuess(setup, rows)).rejects.toThrow("stopped");
  await shared.quizmasterThreads.solver?.worker.terminate();
  await cutOff;
  expect(await askForGuess(setup, rows)).toEqual(nextGuess(setup, rows));
});
