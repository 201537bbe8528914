import type { AcceptingRule, Claim, RefusingRule } from "@/lib/judge/verdict";
import { FEATURES } from "./features";
import type { Features } from "./features";
import type { Finding, TextReader } from "./reader";
import { isThing } from "./text/term";
import type { Term } from "./text/term";
import { WEIGHTS } from "./weights";

/** Whether a text says a claim. */
export interface Meaning {
  /** How likely a person is to say that it does, from 0 to 1. */
  score: number;
  /** How much of the claim is there, from 0 to 1. */
  cover: number;
  /** One of its main words is missing, and the text has some other word there. */
  isAltered: boolean;
  /** All of it is there, and nothing speaks against it. */
  isPlain: boolean;
  isSaid: boolean;
  /** A person should look, whichever way it went. */
  close: boolean;
  rule: AcceptingRule | RefusingRule;
  /** The words of the text that decided. */
  evidence: Set<Term>;
  /** Every word that has something to do with the claim, however little. */
  hints: Set<Term>;
}

const SCORES = { sureNot: 0.24, said: 0.5, sure: 0.9 };
/** With more of a claim than this in the text, a person often finds the rest implied. */
const HARDLY_ANY = 0.11;
/** A conflict over this share of the claim refuses it, whatever else is there. */
const DECISIVE = 0.5;
/** Up to this much of any one word may be lacking in a claim that is there in full. */
const IN_FULL = 0.3;
const SHORTEST_COPY = 5;

const CONFLICTS = ["negation", "opposite", "swappedRoles", "otherNumber"] as const;

export function hasConflict(features: Features): boolean {
  return CONFLICTS.some((kind) => features[kind] > 0);
}

/** It disagrees with a part of the claim, or with one way of saying it while it only half says another. */
export function isDisputed({ features }: Facts): boolean {
  return (
    hasConflict(features) || (features.disputed >= DECISIVE && features.firmCover < 1 - IN_FULL)
  );
}

function scoreOf(features: Features, weights: Features): number {
  const odds = FEATURES.reduce((sum, name) => sum + weights[name] * features[name], 0);
  return 1 / (1 + Math.exp(-odds));
}

/** Whether the word stands in a run of words that the question has too. */
function isCopied({ place }: Term, { text, question }: TextReader): boolean {
  const asked = ` ${question.words.join(" ")} `;
  const length = Math.min(SHORTEST_COPY, question.words.length);
  for (let start = Math.max(0, Math.ceil(place) - length); start < place; start++) {
    const run = text.words.slice(start, start + length);
    if (run.length === length && asked.includes(` ${run.join(" ")} `)) return true;
  }
  return false;
}

function repeatsQuestion({ evidence, alignment }: Finding, reader: TextReader): boolean {
  const said = [...evidence].filter((term) => !term.isLight);
  const wantsMore = alignment.wanted.terms.some((term) => !term.isLight && !reader.isGiven(term));
  const adds = (term: Term): boolean =>
    !(wantsMore && reader.isGiven(term)) && !isCopied(term, reader);
  return said.some(isThing) && !said.some(adds);
}

/** The listed wrong answer that the text gives, unless it is only a part of the right one. */
function listedWrong(claim: Claim, right: Finding, reader: TextReader): Finding | undefined {
  const isRightInFull = right.features.weakest <= IN_FULL;
  return claim.wrong
    .flatMap((answer) => reader.find({ answer, keywords: [] }) ?? [])
    .find(({ features, evidence }) => {
      const isThere = features.weakest <= IN_FULL && !hasConflict(features);
      const isInside = [...evidence].every((term) => right.evidence.has(term));
      const fitsWorse =
        evidence.size < right.evidence.size || features.cover <= right.features.cover;
      const isRightThere = isRightInFull && !hasConflict(right.features);
      return isThere && !(isInside && isRightThere && fitsWorse);
    });
}

/** All that a verdict rests on, apart from the weights. */
export interface Facts {
  features: Features;
  evidence: Set<Term>;
  hints: Set<Term>;
  /** The words of a listed wrong answer that the text gives. */
  wrong: Set<Term> | undefined;
  isAltered: boolean;
  isReplaced: boolean;
  isRepeated: boolean;
  /** Elsewhere the text says the reverse. */
  isReversed: boolean;
}

export function factsOf(claim: Claim, reader: TextReader, barred?: Set<Term>): Facts | undefined {
  const finding = reader.find(claim, barred);
  return (
    finding && {
      features: finding.features,
      evidence: finding.evidence,
      hints: finding.hints,
      isAltered: finding.isAltered,
      isReplaced: finding.isReplaced,
      wrong: listedWrong(claim, finding, reader)?.evidence,
      isRepeated: repeatsQuestion(finding, reader),
      isReversed: finding.alignment.reversals.length > 0,
    }
  );
}

/** Rules settle the clear cases, and the fitted score the rest. */
export function verdictOn(facts: Facts, weights = WEIGHTS): Meaning {
  const { features, evidence, hints, isAltered, wrong } = facts;
  const score = scoreOf(features, weights);
  const refused = (rule: RefusingRule, close: boolean, words = evidence): Meaning => ({
    score: Math.min(score, close ? SCORES.said - 0.1 : SCORES.sureNot),
    cover: features.firmCover,
    isAltered,
    isPlain: false,
    isSaid: false,
    close,
    rule,
    evidence: words,
    hints,
  });

  const isInFull = features.weakest <= IN_FULL;
  if (wrong)
    return refused("listedWrong", isInFull && [...evidence].some((it) => !wrong.has(it)), wrong);
  const conflict = CONFLICTS.find((kind) => features[kind] >= DECISIVE);
  if (conflict) return refused(conflict, score > SCORES.sureNot);
  const mayBeSaid = score > SCORES.sureNot || features.cover > HARDLY_ANY;
  if (facts.isRepeated)
    return refused(features.echo < 0.8 ? "notSaid" : "repeatsQuestion", mayBeSaid);

  const isUndisputed = !hasConflict(features);
  if (score < SCORES.said && !(isInFull && isUndisputed))
    return refused(features.newCover >= 0.4 ? "incomplete" : "notSaid", mayBeSaid);
  if (facts.isReplaced) return refused("contradiction", true);
  const isClear = isUndisputed && features.disputed < DECISIVE && !facts.isReversed;
  return {
    score: Math.max(score, SCORES.said),
    cover: features.firmCover,
    isAltered,
    isPlain: isClear && isInFull && features.strayDenial === 0,
    isSaid: true,
    close: !isClear || score < SCORES.sure,
    rule: "meaning",
    evidence,
    hints,
  };
}

/** Whether the text says the claim, without the use of any `barred` word. */
export function meaningOf(claim: Claim, reader: TextReader, barred?: Set<Term>): Meaning {
  const facts = factsOf(claim, reader, barred);
  if (facts) return verdictOn(facts);
  return {
    score: 0,
    cover: 0,
    isAltered: false,
    isPlain: false,
    isSaid: false,
    close: true,
    rule: "notSaid",
    evidence: new Set(),
    hints: new Set(),
  };
}
