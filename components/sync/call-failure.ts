import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { isDiskFull } from "./full-disk";
import { reloadForUpgrade } from "./upgrade";

const CALL_FAILURES = ["unreachable", "failing", "diskFull", "updated"] as const;

/** Why an action came to nothing. Each is a sentence in `common`. */
export type CallFailure = (typeof CALL_FAILURES)[number];

export function isCallFailure(outcome: unknown): outcome is CallFailure {
  return CALL_FAILURES.includes(outcome as CallFailure);
}

/** What every rejected action is caught with. A tab from before an upgrade reloads itself. */
export async function failureOf(error: unknown): Promise<CallFailure> {
  unstable_rethrow(error);
  if (unstable_isUnrecognizedActionError(error)) {
    reloadForUpgrade();
    return "updated";
  }
  // Next gives a digest to whatever was thrown on the server.
  if (!(error instanceof Error && "digest" in error)) return "unreachable";
  return (await isDiskFull()) ? "diskFull" : "failing";
}
