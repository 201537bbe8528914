import { isAccepted } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import type { Judgement, Ruled } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { gistReaderFor } from "./gist";
import type { Gist, GistReader } from "./gist";
import { Memory } from "./memory";
import { sharesOf } from "./regression";
import { areAtOdds, resemblanceOf } from "./resemblance";

/** The verdict on a text as if nobody had ruled on anything. */
export type FirstJudge = (typed: string) => Judgement;

interface Example extends Ruled {
  gist: Gist;
}

export interface Precedent extends Example {
  resemblance: number;
}

/** What the rulings suggest about one text. */
export interface Advice {
  gist: Gist;
  /** How likely the person who ruled is to accept it, from 0 to 1. */
  score: number;
  /** The ruled answers that are like it, and not at odds with it, the nearest first. */
  precedents: Precedent[];
}

/** Only the newest rulings are compared with a text, and only the nearest of them have a say. */
const [MOST_RULINGS, NEAREST] = [200, 24];
/** How far one ruling may be a slip, how much it tells of the person's strictness, and how far the judge is believed. */
const [RIDGE, STRICTNESS, TRUST] = [0.5, 0.2, 0.6];
const SOMEWHAT_ALIKE = 0.1;
const [MOST_QUESTIONS, MOST_TEXTS] = [24, 600];

const firstScores = new Memory<Memory<number>>(MOST_QUESTIONS);

function scoreOf(judgement: Judgement): number {
  const { score, close } = judgement;
  if (isAccepted(judgement)) return Math.max(0.5, score ?? (close ? 0.7 : 0.95));
  return Math.min(0.49, score ?? (close ? 0.35 : 0.1));
}

/** What can be learnt from the rulings on one question: where the judge erred, it errs alike on like answers. */
export class Lesson {
  private readonly reader: GistReader;
  private readonly examples: Example[];
  private readonly scores: Memory<number>;

  constructor(
    rulings: readonly Ruled[],
    scheme: MarkScheme,
    marking: Marking,
    private readonly judge: FirstJudge,
  ) {
    this.reader = gistReaderFor(scheme);
    const newest = new Map(rulings.slice(-MOST_RULINGS).map((ruled) => [ruled.typed, ruled.right]));
    this.examples = [...newest].map(([typed, right]) => ({
      typed,
      right,
      gist: this.reader.gistOf(typed),
    }));
    const key = JSON.stringify([scheme.asked, marking]);
    this.scores = firstScores.recall(key, () => new Memory(MOST_TEXTS));
  }

  /** Undefined if no ruled answer is like the text. */
  adviceOn(typed: string, first?: Judgement): Advice | undefined {
    const gist = this.reader.gistOf(typed);
    const nearest = this.examples
      .map((example) => ({ ...example, resemblance: resemblanceOf(gist, example.gist) }))
      .sort((one, other) => other.resemblance - one.resemblance)
      .slice(0, NEAREST);
    const precedents = nearest.filter(
      (it) => it.resemblance >= SOMEWHAT_ALIKE && !areAtOdds(gist, it.gist),
    );
    if (precedents.length === 0) return undefined;
    const kernel = (one: Gist, other: Gist): number => STRICTNESS + resemblanceOf(one, other);
    const shares = sharesOf(
      gist,
      nearest.map((it) => it.gist),
      kernel,
      RIDGE,
    );
    const score = nearest.reduce(
      (sum, it, at) => sum + (shares[at] ?? 0) * (Number(it.right) - this.beliefIn(it.typed)),
      this.beliefIn(typed, first),
    );
    return { gist, score: Math.min(1, Math.max(0, score)), precedents };
  }

  private beliefIn(typed: string, first?: Judgement): number {
    const score = this.scores.recall(typed, () => scoreOf(first ?? this.judge(typed)));
    return 0.5 + TRUST * (score - 0.5);
  }
}
