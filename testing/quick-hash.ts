import { scryptSync } from "node:crypto";

/** For tests: a password's hash that is quick to make and check, since it carries its own cost. */
export function quickHash(password: string): string {
  return `scrypt$16$8$1$$${scryptSync(password, "", 32, { N: 16, r: 8, p: 1 }).toString("hex")}`;
}
