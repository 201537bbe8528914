import type { AcceptingRule, Judgement, RefusingRule } from "./verdict";

export const accept = (rule: AcceptingRule): Judgement => ({
  verdict: "accepted",
  close: false,
  rule,
});
export const refuse = (rule: RefusingRule): Judgement => ({ verdict: "wrong", close: false, rule });
export const doubt = (rule: RefusingRule): Judgement => ({ verdict: "wrong", close: true, rule });

export const CORRECT: Judgement = { verdict: "correct", close: false, rule: "exact" };

export function isAccepted(judgement: Judgement | undefined): boolean {
  return judgement !== undefined && judgement.verdict !== "wrong";
}

/** The kindest of several verdicts, where a text can be read in several ways. */
export function bestOf(judgements: Judgement[]): Judgement | undefined {
  return judgements.find(isAccepted) ?? judgements.find(({ close }) => close) ?? judgements[0];
}
