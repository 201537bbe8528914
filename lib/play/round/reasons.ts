/** Beside their verdicts, these would only say the same again. */
const SELF_EVIDENT = ["exact", "different", "choice"];

/** A rule's plain words. A stored verdict may name a rule that this version does not know. */
export function reasonFor(rule: string, reasons: Record<string, string>): string | undefined {
  return Object.hasOwn(reasons, rule) ? reasons[rule] : undefined;
}

/** The same, for a player, who is told only a reason that adds something. */
export function tellingReason(rule: string, reasons: Record<string, string>): string | undefined {
  return SELF_EVIDENT.includes(rule) ? undefined : reasonFor(rule, reasons);
}
