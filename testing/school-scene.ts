import type { Result } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";

export interface Scene {
  db: Database;
  authorId: string;
  /** As the stores know it: the hash of the device's cookie. */
  deviceId: string;
  now: number;
  /** Every text that a user gives passes through it. A plain name has at most 6 characters. */
  text(plain: string): string;
}

export interface ScratchDevice {
  /** The value of its `quizmaster.device` cookie. */
  cookie: string;
  deviceId: string;
}

export const HOUR_MS = 60 * 60 * 1000;

export function scratchDevice(): ScratchDevice {
  const cookie = newId();
  return { cookie, deviceId: hashOf(cookie) };
}

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`The scene was refused: ${result.refusal.code}.`);
  return result.value;
}
