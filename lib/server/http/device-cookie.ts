import { hashOf, newId } from "@/lib/server/ids";
import { readCookie, setCookie } from "./cookies";

const DEVICE_COOKIE = "quizmaster.device";

/** The id of the device that sent this request, if it has played here before. */
export async function currentDevice(): Promise<string | undefined> {
  const secret = await readCookie(DEVICE_COOKIE);
  return secret ? hashOf(secret) : undefined;
}

/** Marks the device if it is new, and renews its cookie. Only for actions and routes. */
export async function markDevice(): Promise<string> {
  const secret = (await readCookie(DEVICE_COOKIE)) ?? newId();
  await setCookie(DEVICE_COOKIE, secret);
  return hashOf(secret);
}
