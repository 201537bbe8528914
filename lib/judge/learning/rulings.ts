import { accept, isAccepted, refuse } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import type { Judgement, Ruled } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { gistReaderFor } from "./gist";
import type { Gist } from "./gist";
import { Memory } from "./memory";
import { sharesOf } from "./regression";
import { areAtOdds, ideasOnlyIn, resemblanceOf } from "./resemblance";
import { goesByTheLetter, wordingIn } from "./wording";

/** The verdict on a text as if nobody had ruled on anything. */
type FirstJudge = (typed: string) => Judgement;

interface Example extends Ruled {
  gist: Gist;
  resemblance: number;
}

/** Only the newest rulings are compared with a text, and only the nearest of them have a say. */
const [MOST_RULINGS, NEAREST] = [200, 24];
const RIDGE = 0.6;
/** A verdict changes only with a ruled answer that is at least this much like the text. */
const SOMEWHAT_ALIKE = 0.15;
const MUCH_ALIKE = 0.8;
/** This far from an even chance, a score is strong evidence. */
const STRONG = 0.35;
const MOST_QUESTIONS = 40;

const firstScores = new Memory<Memory<number>>(MOST_QUESTIONS);

function scoreOf(judgement: Judgement): number {
  const { score, close } = judgement;
  if (isAccepted(judgement)) return Math.max(0.5, score ?? (close ? 0.7 : 0.95));
  return Math.min(0.49, score ?? (close ? 0.35 : 0.1));
}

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

function movedBy(examples: Example[], gist: Gist, first: Judgement, score: number): Judgement {
  const isRight = score >= 0.5;
  const fitting = examples.filter(
    (it) => it.resemblance >= SOMEWHAT_ALIKE && !areAtOdds(gist, it.gist),
  );
  const like = fitting.find(({ right }) => right === isRight);
  const rival = fitting.find(({ right }) => right !== isRight);
  const isDisputed = rival !== undefined && rival.resemblance >= MUCH_ALIKE;
  const isSure =
    like !== undefined &&
    !isDisputed &&
    like.resemblance >= MUCH_ALIKE &&
    Math.abs(score - 0.5) >= STRONG &&
    isRewording(gist, like.gist);
  if (isRight === isAccepted(first))
    return { ...first, close: isDisputed || (first.close && !isSure), score };
  if (!like) return first;
  const shared = gist.ideas.filter(({ name, term }) => !term.isLight && like.gist.byName.has(name));
  const words = [...new Set(shared.map(({ term }) => term.written))].slice(0, 4);
  const judgement = isRight ? accept("likeRight") : refuse("likeWrong");
  return { ...judgement, close: !isSure, score, words };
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

  const reader = gistReaderFor(scheme);
  const gist = reader.gistOf(typed);
  const examples = [...new Map(rulings.slice(-MOST_RULINGS).map((it) => [it.typed, it])).values()]
    .map((it) => ({ ...it, gist: reader.gistOf(it.typed) }))
    .map((it) => ({ ...it, resemblance: resemblanceOf(gist, it.gist) }))
    .sort((one, other) => other.resemblance - one.resemblance)
    .slice(0, NEAREST);
  if (!examples[0]?.resemblance) return first;

  const scores = firstScores.recall(
    JSON.stringify([scheme.asked, marking]),
    () => new Memory(2 * MOST_RULINGS),
  );
  const gists = examples.map((it) => it.gist);
  const shares = sharesOf(gist, gists, resemblanceOf, RIDGE);
  const score = examples.reduce((sum, { typed: text, right }, at) => {
    const error = Number(right) - scores.recall(text, () => scoreOf(judge(text)));
    return sum + (shares[at] ?? 0) * error;
  }, scoreOf(first));
  return movedBy(examples, gist, first, Math.min(1, Math.max(0, score)));
}
