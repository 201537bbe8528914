import { networkInterfaces } from "node:os";
import { headers } from "next/headers";
import { HTTPS_HEADER } from "./front-door";
import { addressesBeside, binding, publicUrl } from "./network";

/** Whether a proxy says that the request used HTTPS. Over plain http, `secure` cookies are lost. */
export async function cameByHttps(): Promise<boolean> {
  return (await headers()).has(HTTPS_HEADER);
}

/** Origins that a phone can reach, the likeliest first. Never localhost, so there may be none. */
export async function joinAddresses(): Promise<string[]> {
  const [stated, bound, sent] = [publicUrl(), binding(), await headers()];
  if (stated) return [stated];
  // After an action, Next requests the page from itself and forwards the browser's host.
  const host = sent.get("x-forwarded-host") ?? sent.get("host");
  const inUse = `${(await cameByHttps()) ? "https" : "http"}://${host}`;
  return bound ? addressesBeside(inUse, { bound, interfaces: networkInterfaces() }) : [];
}
