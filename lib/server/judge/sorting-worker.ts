import { parentPort } from "node:worker_threads";
import { sortWith } from "@/lib/judge/learning/sort-answers";
import type { SortingRequest } from "@/lib/judge/learning/sorting";
import { LIBRARIES } from "./libraries";

parentPort?.on("message", (request: SortingRequest) =>
  parentPort?.postMessage({ answer: sortWith(request, LIBRARIES) }),
);
