import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { call } from "@/bench/client";
import { millisecondsFor } from "@/bench/report";

// A thread of its own, so that sending and reading large bodies does not count as waiting.
// It answers any message with its longest wait since the one before.

const BETWEEN_POLLS_MS = 5;
const { url, cookie }: { url: string; cookie: string } = workerData;

let longest = 0;
while (parentPort) {
  longest = Math.max(longest, await millisecondsFor(() => call(url, cookie)));
  if (receiveMessageOnPort(parentPort)) {
    parentPort.postMessage(longest);
    longest = 0;
  }
  await sleep(BETWEEN_POLLS_MS);
}
