import { cookies } from "next/headers";
import { hashOf, newId } from "@/lib/server/ids";
import { cameByHttps } from "./addresses";

const DEVICE_COOKIE = "quizmaster.device";
/** For as long as browsers keep one. */
const LASTING = { httpOnly: true, sameSite: "lax", maxAge: 400 * 24 * 60 * 60 } as const;

/** Only for actions and routes. */
export async function setLastingCookie(name: string, value: string): Promise<void> {
  (await cookies()).set(name, value, { ...LASTING, secure: await cameByHttps() });
}

/** The id of the device that sent this request, if it has played here before. */
export async function currentDevice(): Promise<string | undefined> {
  const secret = (await cookies()).get(DEVICE_COOKIE)?.value;
  return secret ? hashOf(secret) : undefined;
}

/** Marks the device if it is new, and renews its cookie. Only for actions and routes. */
export async function markDevice(): Promise<string> {
  const secret = (await cookies()).get(DEVICE_COOKIE)?.value || newId();
  await setLastingCookie(DEVICE_COOKIE, secret);
  return hashOf(secret);
}
