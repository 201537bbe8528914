import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { RequestRefusal } from "@/lib/server/http/requests";

export type RequestFailure = RequestRefusal | "unreachable" | "failing" | "diskFull";

/** Asks a route once, and never rejects. A file is posted as it is, and another body as JSON. */
export async function request<Reply>(
  url: string,
  { body, patienceMs = 5000 }: { body?: unknown; patienceMs?: number } = {},
): Promise<Result<Reply, RequestFailure>> {
  const sent =
    body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(url, {
      ...(body !== undefined && { method: "POST", ...sent }),
      signal: AbortSignal.timeout(patienceMs),
    });
    if (response.status === 500) return refuse(url === HEALTH_URL ? "failing" : await whyFailing());
    const reply = await response.json();
    return response.ok ? ok(reply) : refuse(reply.refusal.code);
  } catch {
    return refuse("unreachable");
  }
}

export const HEALTH_URL = "/api/health";

/** An error's reply gives no cause, so this asks the health check whether the disk is full. */
export async function whyFailing(): Promise<"diskFull" | "failing"> {
  const health = await request<{ diskFull?: true }>(HEALTH_URL);
  return health.ok && health.value.diskFull ? "diskFull" : "failing";
}
