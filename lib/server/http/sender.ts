import { isIPv6 } from "node:net";

/** The server writes this on every request, over any that was sent. */
export const SENDER_HEADER = "x-quizmaster-sender";

/** One IPv6 network has more addresses than any limit could count, so it counts as one. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*$/gi, "");
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(":");
}

/** Only the last forwarded entry is the proxy's own word. The rest is whatever was sent to it. */
export function senderOf(
  socketAddress: string | undefined,
  forwardedFor: string | string[] | undefined,
  isBehindProxy: boolean,
): string {
  const forwarded = isBehindProxy
    ? String(forwardedFor ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : "";
  // Some proxies add the port, which is new for each connection.
  const address = forwarded?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return networkOf((address || socketAddress || "").slice(0, 64));
}
