import type { Refusal } from "@/lib/common/result";
import { currentSender } from "./current-sender";
import { currentDevice } from "./device-cookie";
import { admit } from "./floods";
import type { Flood, Source } from "./floods";
import { askToWait } from "./requests";
import { SENDER_HEADER } from "./sender";

export function sourceOf(request: Request, deviceId: string | undefined): Source {
  return { deviceId, address: request.headers.get(SENDER_HEADER) ?? "" };
}

/** A 429 reply if the sender has made too many requests. A route calls it before anything else. */
export function turnAwayFlood(
  kind: Flood,
  request: Request,
  deviceId: string | undefined,
): Response | undefined {
  const seconds = admit(kind, sourceOf(request, deviceId), Date.now());
  return seconds > 0 ? askToWait(seconds) : undefined;
}

/** The same for an action. Call it before `markDevice`, whose cookie makes Next render again. */
export async function refuseFlood(kind: Flood): Promise<Refusal<"tooManyNew"> | undefined> {
  const source = { deviceId: await currentDevice(), address: await currentSender() };
  return admit(kind, source, Date.now()) > 0 ? { code: "tooManyNew" } : undefined;
}
