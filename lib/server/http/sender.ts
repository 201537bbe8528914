import { isIPv6 } from "node:net";

/** The server sets this header on every request, replacing any that the client sent. */
export const SENDER_HEADER = "x-quizmaster-sender";

/** Reduces an IPv6 address to its network, since one sender can use any address in it. */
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

/** The sender's address. Only the last forwarded entry comes from the proxy and can be trusted. */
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
