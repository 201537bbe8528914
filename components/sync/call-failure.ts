import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { whyFailing } from "./request";
import { reloadForUpgrade } from "./upgrade";

/** Why an action was rejected. Each is a sentence in `common`. */
export type CallFailure = "unreachable" | "failing" | "diskFull" | "updated";

/** Names the cause of a rejected action. A tab from before an upgrade reloads itself. */
export async function failureOf(error: unknown): Promise<CallFailure> {
  unstable_rethrow(error);
  if (unstable_isUnrecognizedActionError(error)) {
    reloadForUpgrade();
    return "updated";
  }
  // Next gives a digest to whatever was thrown on the server.
  return error instanceof Error && "digest" in error ? whyFailing() : "unreachable";
}
