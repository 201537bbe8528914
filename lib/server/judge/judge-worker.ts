import { parentPort } from "node:worker_threads";
import { mark } from "./marking";
import type { Case } from "./marking";

// A throw ends the thread, and the server hears of it as the thread's error.
parentPort?.on("message", (one: Case) => parentPort?.postMessage({ answer: mark(...one) }));
