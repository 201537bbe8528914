import { createHash, randomBytes } from "node:crypto";

/** 128 random bits: an id that stands in an address cannot be guessed. */
export function newId(): string {
  return randomBytes(16).toString("base64url");
}

export function hashOf(content: string): string {
  return createHash("sha256").update(content).digest("base64url");
}
