import { networkInterfaces } from "node:os";
import { headers } from "next/headers";
import { addressesBeside, binding } from "./network";

/** The address behind a proxy, without a slash at its end. */
export function publicUrl(): string | undefined {
  return process.env.QUIZMASTER_URL?.trim().replace(/\/+$/, "") || undefined;
}

/** Origins that a phone can reach, the likeliest first. Never localhost, so there may be none. */
export async function joinAddresses(): Promise<string[]> {
  const [stated, bound, sent] = [publicUrl(), binding(), await headers()];
  if (stated) return [stated];
  // Next renders the page after an action by a request to itself, which forwards the browser's host.
  const host = sent.get("x-forwarded-host") ?? sent.get("host");
  const inUse = `${sent.get("x-forwarded-proto") === "https" ? "https" : "http"}://${host}`;
  return bound ? addressesBeside(inUse, { bound, interfaces: networkInterfaces() }) : [];
}
