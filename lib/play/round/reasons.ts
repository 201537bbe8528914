/** These rules' reasons would only repeat their verdicts, or are for the teacher alone. */
const SELF_EVIDENT = ["exact", "different", "choice", "kept"];

/** A rule's plain words. A stored verdict may name a rule that this version does not know. */
export function reasonFor(rule: string, reasons: Record<string, string>): string | undefined {
  return Object.hasOwn(reasons, rule) ? reasons[rule] : undefined;
}

/** Like `reasonFor`, but leaves out a reason that would tell a player nothing new. */
export function tellingReason(rule: string, reasons: Record<string, string>): string | undefined {
  return SELF_EVIDENT.includes(rule) ? undefined : reasonFor(rule, reasons);
}

/** For a pupil, who learns from why an answer is wrong, and from a spelling that was forgiven. */
export function teachingReason(
  rule: string,
  isRight: boolean,
  reasons: Record<string, string>,
): string | undefined {
  const teaches = isRight ? rule === "spelling" : rule !== "listedWrong";
  return teaches ? tellingReason(rule, reasons) : undefined;
}
