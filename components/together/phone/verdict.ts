import { isResponse, isUnmarked } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";

export interface OwnVerdict {
  title: "right" | "nearest" | "partly" | "wrong" | "close" | "unmarked" | "late" | "none";
  note?: "counted" | "uncounted" | "unmarked" | "late" | "lateChange";
}

/** What a phone says of an answer. One that a person has yet to settle is neither right nor wrong. */
export function verdictOn(outcome: Outcome, isNearest: boolean): OwnVerdict {
  if (!isResponse(outcome)) return { title: "none" };
  if (outcome.kind === "late") return { title: "late", note: "late" };
  if (isUnmarked(outcome)) return { title: "unmarked", note: "unmarked" };
  if (isWaiting(outcome))
    return { title: "close", note: outcome.earned > 0 ? "counted" : "uncounted" };
  const title = isNearest && outcome.kind === "right" ? "nearest" : outcome.kind;
  return { title, note: outcome.lateChange && "lateChange" };
}
