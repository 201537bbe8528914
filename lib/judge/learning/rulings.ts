import { accept, isAccepted, refuse } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import type { Judgement, RefusingRule, Ruled } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import type { Gist } from "./gist";
import { Lesson } from "./lesson";
import type { Advice, FirstJudge, Precedent } from "./lesson";
import { ideasOnlyIn, leavesOut } from "./resemblance";
import { saySame } from "./sameness";
import { goesByTheLetter, wordingIn } from "./wording";

/** This far from an even chance, a score is strong evidence. Within the other, it is hardly any. */
const [STRONG, WEAK] = [0.3, 0.1];
const MOST_WORDS = 4;

/** The judge has found something against the text, and has not merely missed something in it. */
const OBJECTIONS: readonly string[] = [
  "negation",
  "opposite",
  "swappedRoles",
  "otherNumber",
  "hedge",
  "repeatsQuestion",
  "listedWrong",
] satisfies RefusingRule[];

function rulingOn(
  typed: string,
  first: Judgement,
  scheme: MarkScheme,
  rulings: readonly Ruled[],
  judge: FirstJudge,
): Ruled | undefined {
  const wording = wordingIn(scheme, typed);
  const same =
    rulings.findLast((ruled) => ruled.typed === typed) ??
    rulings.findLast((ruled) => wordingIn(scheme, ruled.typed) === wording);
  // Where the judge tells two texts apart by their capitals, a ruling on one is none on the other.
  return same && isAccepted(judge(same.typed)) === isAccepted(first) ? same : undefined;
}

/** What the author wrote, as right or as wrong, outweighs a mere likeness. */
function isAuthors(first: Judgement, { asked }: MarkScheme): boolean {
  if (first.close) return false;
  if (first.verdict === "correct" || first.rule === "listedWrong") return true;
  return isAccepted(first) && first.score === undefined && !asked.isPoint;
}

/** Nothing that tells is added, left out or misspelt. */
function isRewording(gist: Gist, other: Gist): boolean {
  const own = [...ideasOnlyIn(gist, other), ...ideasOnlyIn(other, gist)];
  const matters = own.some(({ term }) => !term.isLight);
  return !matters && !gist.ideas.some(({ isUnknown }) => isUnknown);
}

/** Whether a ruled answer is like enough to overturn the judge. A name or a term must be the same one. */
function overturns(like: Precedent, gist: Gist, first: Judgement, scheme: MarkScheme): boolean {
  const isShort = first.score === undefined && !scheme.asked.isPoint;
  if (isShort || (OBJECTIONS.includes(first.rule) && !first.close)) return saySame(gist, like.gist);
  const hasOwnNumber = ideasOnlyIn(gist, like.gist).some(
    ({ term, isTelling, isWanted }) => term.kind === "number" && isTelling && !isWanted,
  );
  return !(like.right && hasOwnNumber);
}

function advised(
  { gist, score, precedents }: Advice,
  first: Judgement,
  scheme: MarkScheme,
): Judgement {
  const [isRight, margin] = [score >= 0.5, Math.abs(score - 0.5)];
  const alike = precedents.filter(({ right }) => right === isRight);
  const rivals = precedents.filter(({ right }) => right !== isRight);
  const isDisputed = rivals.some((rival) => margin < WEAK || saySame(gist, rival.gist));
  const isSure = !isDisputed && margin >= STRONG && alike.some((it) => isRewording(gist, it.gist));
  const scored = first.score === undefined ? {} : { score };
  if (isRight === isAccepted(first))
    return { ...first, close: isDisputed || (first.close && !isSure), ...scored };
  const likes = alike.filter((it) => overturns(it, gist, first, scheme));
  // A tick does not say which words earned it, so a part of that answer is for a person to read.
  const like = likes.find((it) => !(scheme.asked.isPoint && it.right && leavesOut(gist, it.gist)));
  if (!like) return likes.length > 0 ? { ...first, close: true } : first;
  const shared = gist.ideas.filter(({ name, term }) => !term.isLight && like.gist.byName.has(name));
  const words = [...new Set(shared.map(({ term }) => term.written))].slice(0, MOST_WORDS);
  const judgement = isRight ? accept("likeRight") : refuse("likeWrong");
  return { ...judgement, close: !isSure, ...scored, words };
}

/** The verdict on a text, given what a person has said of other answers. */
export function withRulings(
  rulings: readonly Ruled[],
  scheme: MarkScheme,
  typed: string,
  marking: Marking,
  judge: FirstJudge,
): Judgement {
  const first = judge(typed);
  if (rulings.length === 0 || typed.trim() === "") return first;
  const ruled = rulingOn(typed, first, scheme, rulings, judge);
  if (ruled) {
    if (isAccepted(first) === ruled.right && !first.close) return first;
    return ruled.right ? accept("ruledRight") : refuse("ruledWrong");
  }
  if (marking === "classic" || goesByTheLetter(scheme) || isAuthors(first, scheme)) return first;
  const advice = new Lesson(rulings, scheme, marking, judge).adviceOn(typed, first);
  return advice ? advised(advice, first, scheme) : first;
}
