import { cookies } from "next/headers";
import { hashOf, newId } from "./ids";

const DEVICE_COOKIE = "quizmaster.device";
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The id of the device that sent this request, if it has played here before. */
export async function currentDevice(): Promise<string | undefined> {
  const secret = (await cookies()).get(DEVICE_COOKIE)?.value;
  return secret ? hashOf(secret) : undefined;
}

/** Marks the device if it is new, and renews its cookie. Only for actions and routes. */
export async function markDevice(): Promise<string> {
  const jar = await cookies();
  const secret = jar.get(DEVICE_COOKIE)?.value || newId();
  // Not `secure`: phones reach the app over plain http.
  jar.set(DEVICE_COOKIE, secret, { httpOnly: true, sameSite: "lax", maxAge: COOKIE_SECONDS });
  return hashOf(secret);
}
