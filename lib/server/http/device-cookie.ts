import { cookies } from "next/headers";
import { hashOf, newId } from "@/lib/server/ids";

const DEVICE_COOKIE = "quizmaster.device";
/** For as long as browsers keep one. Not `secure`, since phones reach the app over plain http. */
export const LASTING_COOKIE = {
  httpOnly: true,
  sameSite: "lax",
  maxAge: 400 * 24 * 60 * 60,
} as const;

/** The id of the device that sent this request, if it has played here before. */
export async function currentDevice(): Promise<string | undefined> {
  const secret = (await cookies()).get(DEVICE_COOKIE)?.value;
  return secret ? hashOf(secret) : undefined;
}

/** Marks the device if it is new, and renews its cookie. Only for actions and routes. */
export async function markDevice(): Promise<string> {
  const jar = await cookies();
  const secret = jar.get(DEVICE_COOKIE)?.value || newId();
  jar.set(DEVICE_COOKIE, secret, LASTING_COOKIE);
  return hashOf(secret);
}
