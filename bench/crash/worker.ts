import { isDeepStrictEqual } from "node:util";
import type Sqlite from "better-sqlite3";
import type { Line } from "./line";

/** Rooms are started this long ago, so that their countdown is over. */
export const STARTED_AGO_MS = 60_000;

/** `ahead` means that the server also holds the one message that it has yet to acknowledge. */
export type Finding = "exact" | "ahead" | "wrong";

/** Somebody who sends one message after another, and knows what the server must then hold. */
export interface Worker {
  acknowledged: number;
  sendNext(line: Line): Promise<void>;
  audit(client: Sqlite.Database): Finding;
}

export function findingOf<Held>(stored: Held, acknowledged: Held, ahead: Held): Finding {
  if (isDeepStrictEqual(stored, acknowledged)) return "exact";
  return isDeepStrictEqual(stored, ahead) ? "ahead" : "wrong";
}
