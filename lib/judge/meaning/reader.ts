import type { Claim } from "@/lib/judge/verdict";
import { align, coverOf } from "./alignment";
import type { Alignment } from "./alignment";
import { alternativesIn } from "./alternatives";
import { conflictShare, featuresOf } from "./features";
import type { Features, Setting } from "./features";
import { Likenesses, STANDS_FOR } from "./likeness";
import { isThing, passageOf } from "./passage";
import type { Passage, Term } from "./passage";
import { respeller } from "./respelling";
import type { Tongue } from "./tongue";

/** The way of saying a claim that the text comes nearest to. */
export interface Finding {
  alignment: Alignment;
  features: Features;
  /** The words of the text that stand for wanted ones. */
  evidence: Set<Term>;
}

const WEIGHT = { given: 0.35, light: 0.25, aside: 0.3, shared: 0.7 };
const [MOST_CHARACTERS, MOST_WANTED_CHARACTERS] = [4000, 600];

/** "Not enough" is one idea, so it weighs little more than one word. */
const deniesDegree = ({ kind, clause }: Term): boolean =>
  kind === "denial" && clause.terms.some((term) => term.kind === "degree" && term.isDenied);

/** One text, read once, in which any of a question's claims can be looked for. */
export class TextReader {
  readonly text: Passage;
  readonly question: Passage;
  private readonly setting: Setting;
  private readonly passages = new Map<string, Passage[]>();

  constructor(
    typed: string,
    question: string,
    claims: readonly Claim[],
    readonly tongue: Tongue,
  ) {
    this.question = passageOf(question.slice(-MOST_CHARACTERS), tongue);
    const right = claims.flatMap((claim) => this.waysOf(claim));
    const wrong = claims.flatMap((claim) => claim.wrong.flatMap((it) => this.passagesOf(it)));
    const expected = [...right, ...wrong, this.question].flatMap(({ words }) => words);
    const respell = respeller([...new Set(expected)], tongue);
    this.text = passageOf(typed.slice(0, MOST_CHARACTERS), tongue, respell);
    const likenesses = new Likenesses(this.text, tongue);

    const given = new Set(this.question.terms.filter(isThing).map(({ stem }) => stem));
    const isGiven = (term: Term): boolean => isThing(term) && given.has(term.stem);
    const claimsWith = new Map<string, number>();
    for (const { answer } of claims) {
      const terms = this.passagesOf(answer).flatMap((it) => it.terms.filter(isThing));
      for (const stem of new Set(terms.map((term) => term.stem)))
        claimsWith.set(stem, (claimsWith.get(stem) ?? 0) + 1);
    }
    const weightOf = (term: Term): number =>
      Math.min(
        term.isLight || deniesDegree(term) ? WEIGHT.light : 1,
        term.isAside ? WEIGHT.aside : 1,
        isGiven(term) ? WEIGHT.given : 1,
        (claimsWith.get(term.stem) ?? 0) > 1 ? WEIGHT.shared : 1,
      );
    const matches = new Set(
      right.flatMap(({ terms }) => terms.filter(isThing).map((it) => likenesses.matchesFor(it))),
    );
    const expectedTerms = new Set(
      [...matches]
        .flat()
        .flatMap((it) => (it.likeness >= STANDS_FOR && !it.isOpposite ? it.term : [])),
    );
    const isExpected = (term: Term): boolean => expectedTerms.has(term);
    this.setting = { text: this.text, likenesses, tongue, weightOf, isGiven, isExpected };
  }

  isGiven(term: Term): boolean {
    return this.setting.isGiven(term);
  }

  /** Undefined if the claim has no word that says anything. */
  find(claim: Pick<Claim, "answer" | "keywords">, barred?: Set<Term>): Finding | undefined {
    const setting = { ...this.setting, barred };
    const merit = (alignment: Alignment): number => {
      const { wanted, pairs } = alignment;
      const share = conflictShare(alignment, setting);
      const cover = coverOf(wanted.terms, pairs, setting.weightOf);
      return Math.max(cover * (1 - share), 0.7 * share) + 0.001 * pairs.size;
    };
    const [best, ...others] = this.waysOf(claim)
      .map((wanted) => align(wanted, setting))
      .map((alignment) => ({ alignment, merit: merit(alignment) }))
      .sort((one, other) => other.merit - one.merit)
      .map(({ alignment }) => alignment);
    if (!best) return undefined;
    const firm = [...best.pairs.values()].filter(
      (it) => it.likeness >= STANDS_FOR || it.isOpposite,
    );
    const evidence = new Set(firm.map(({ term }) => term));
    return { alignment: best, features: featuresOf(best, others, setting), evidence };
  }

  private waysOf({ answer, keywords }: Pick<Claim, "answer" | "keywords">): Passage[] {
    return [answer, ...keywords].flatMap((written) => this.passagesOf(written));
  }

  private passagesOf(written: string): Passage[] {
    const passages =
      this.passages.get(written) ??
      alternativesIn(written.slice(0, MOST_WANTED_CHARACTERS), this.tongue.language.or)
        .map((one) => passageOf(one, this.tongue))
        .filter(({ terms }) => terms.length > 0);
    this.passages.set(written, passages);
    return passages;
  }
}
