import { headers } from "next/headers";
import { SENDER_HEADER } from "./sender";

/** The network address that this request came from, as the limits count it. */
export async function currentSender(): Promise<string> {
  return (await headers()).get(SENDER_HEADER) ?? "";
}
