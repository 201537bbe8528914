import type { Claim } from "@/lib/judge/verdict";
import { align, coverOf } from "./alignment";
import type { Alignment } from "./alignment";
import { conflictShare, featuresOf } from "./features";
import type { Features, Setting } from "./features";
import { Likenesses, STANDS_FOR } from "./likeness";
import { hasReplacement } from "./replacement";
import { passageOf } from "./text/passage";
import { respeller } from "./text/respelling";
import { isThing } from "./text/term";
import type { Passage, Term } from "./text/term";
import { wordingsOf } from "./text/wordings";
import type { Tongue } from "./tongues/tongue";

/** The way of saying a claim that the text comes nearest to. */
export interface Finding {
  alignment: Alignment;
  features: Features;
  /** The words of the text that stand for wanted ones. */
  evidence: Set<Term>;
  /** Every word that has something to do with any of its ways. */
  hints: Set<Term>;
  /** One of the main words is missing, and the text has some other word there. */
  isAltered: boolean;
  /** Another name or thing stands in the very place of a wanted one. */
  isReplaced: boolean;
}

const WEIGHT = { given: 0.35, light: 0.25, aside: 0.3, shared: 0.7, subject: 0.8, inPhrase: 0.7 };
const [MOST_CHARACTERS, MOST_WAYS] = [4000, 8];

/** "Not enough" is one idea, so it weighs little more than one word. */
const deniesDegree = ({ kind, clause }: Term): boolean =>
  kind === "denial" && clause.terms.some((term) => term.kind === "degree" && term.isDenied);

/** In "the lamp goes out" the light words are all that is said. */
const isMinor = ({ isLight, clause }: Term): boolean =>
  isLight && clause.terms.some((term) => !term.isLight && term !== clause.subject);

/** A word with one sense tells more than a word with twenty. */
function rarityOf(term: Term, { lexicon }: Tongue): number {
  const senses = term.kind === "word" ? (lexicon.kinOf(term.text)?.senseCount ?? 1) : 1;
  return Math.max(0.6, 1 - 0.12 * Math.log(senses));
}

function contraryDegreesIn(alignment: Alignment, setting: Setting): Term[] {
  if (conflictShare(alignment, setting) < 0.8) return [];
  return [...alignment.pairs].flatMap(([term, it]) =>
    it.isOpposite && !isThing(term) ? it.term : [],
  );
}

const isNumber = ({ kind }: Term): boolean => kind === "number";

function wrongNumbersIn(alignment: Alignment, setting: Setting): Term[] {
  if (conflictShare(alignment, setting, "otherNumber") < 0.8) return [];
  return alignment.placings.flatMap(({ said }) =>
    said.terms.filter((it) => isNumber(it) && !setting.isExpected(it) && !setting.isGiven(it)),
  );
}

function isAltered({ placings }: Alignment, evidence: Set<Term>, { isGiven }: Setting): boolean {
  const isMain = (term: Term): boolean =>
    isThing(term) && !term.isLight && !term.isAside && !isGiven(term);
  // The sign of 33% is a part of its number.
  const isFound = (term: Term): boolean =>
    evidence.has(term) ||
    (term.quantity !== undefined && [...evidence].some((it) => it.quantity === term.quantity));
  return placings.some(
    ({ wanted, said, pairs }) =>
      wanted.terms.some((term) => isMain(term) && (pairs.get(term)?.likeness ?? 0) < STANDS_FOR) &&
      said.terms.some((term) => isMain(term) && !isFound(term)),
  );
}

/** One text, read once, in which any of a question's claims can be looked for. */
export class TextReader {
  readonly text: Passage;
  readonly question: Passage;
  private readonly setting: Setting;

  constructor(
    typed: string,
    question: string,
    claims: readonly Claim[],
    readonly tongue: Tongue,
  ) {
    this.question = passageOf(question.slice(-MOST_CHARACTERS), tongue);
    const right = claims.flatMap((claim) => this.waysOf(claim));
    const wrong = claims.flatMap((claim) =>
      claim.wrong.flatMap((it) => wordingsOf(it, this.tongue)),
    );
    const expected = [...right, ...wrong, this.question].flatMap(({ words }) => words);
    const respell = respeller([...new Set(expected)], tongue);
    this.text = passageOf(typed.slice(0, MOST_CHARACTERS), tongue, respell);
    const likenesses = new Likenesses(this.text, tongue);

    const given = new Set(this.question.terms.filter(isThing).map(({ stem }) => stem));
    const isGiven = (term: Term): boolean => isThing(term) && given.has(term.stem);
    const claimsWith = new Map<string, number>();
    for (const { answer } of claims) {
      const terms = wordingsOf(answer, this.tongue).flatMap((it) => it.terms.filter(isThing));
      for (const stem of new Set(terms.map((term) => term.stem)))
        claimsWith.set(stem, (claimsWith.get(stem) ?? 0) + 1);
    }
    const subjects = new Set(
      right.flatMap(({ clauses }) => clauses.flatMap((it) => it.subject?.stem ?? [])),
    );
    const isName = (term: Term): boolean =>
      term.isCapital &&
      !tongue.dictionary?.isEveryday(term.text) &&
      (tongue.dictionary?.isName(term.text) ?? false);
    const areRivals = (wanted: Term, said: Term): boolean =>
      claims.length > 1 &&
      subjects.has(said.stem) &&
      [wanted, said].every((it) => isGiven(it) || isName(it));
    const weightOf = (term: Term): number =>
      rarityOf(term, tongue) *
      Math.min(
        term === term.clause.subject ? WEIGHT.subject : 1,
        isMinor(term) || deniesDegree(term) ? WEIGHT.light : 1,
        term.phrases.length > 0 && term.kind === "word" ? WEIGHT.inPhrase : 1,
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
    this.setting = {
      text: this.text,
      likenesses,
      tongue,
      weightOf,
      areRivals,
      isGiven,
      isExpected,
    };
  }

  isGiven(term: Term): boolean {
    return this.setting.isGiven(term);
  }

  /** Whether the author has this word of the text anywhere, or one that it stands for. */
  isExpected(term: Term): boolean {
    return this.setting.isExpected(term);
  }

  /** Undefined if the claim has no word that says anything. */
  find(claim: Pick<Claim, "answer" | "keywords">, barred?: Set<Term>): Finding | undefined {
    const setting = { ...this.setting, barred };
    const alignments = this.likeliestWaysOf(claim).map((wanted) => align(wanted, setting));
    const contrary = new Set(alignments.flatMap((it) => contraryDegreesIn(it, setting)));
    const miscounts = new Set(alignments.flatMap((it) => wrongNumbersIn(it, setting)));
    const merit = (alignment: Alignment): number => {
      const { wanted, pairs, placings } = alignment;
      const share = conflictShare(alignment, setting);
      const meets = (terms: Set<Term>): boolean =>
        placings.some(({ said }) => said.terms.some((term) => terms.has(term)));
      // A keyword with no degree or number must not let in the wrong one, where the answer has one.
      const isBlind =
        (wanted.terms.every(isThing) && meets(contrary)) ||
        (!wanted.terms.some(isNumber) && meets(miscounts));
      const cover = isBlind ? 0 : coverOf(wanted.terms, pairs, setting.weightOf);
      return Math.max(cover * (1 - share), 0.8 * share) + 0.001 * pairs.size;
    };
    const [best, ...others] = alignments
      .map((alignment) => ({ alignment, merit: merit(alignment) }))
      .sort((one, other) => other.merit - one.merit)
      .map(({ alignment }) => alignment);
    if (!best) return undefined;
    const firm = [...best.pairs.values()].filter(
      (it) => it.likeness >= STANDS_FOR || it.isOpposite,
    );
    const evidence = new Set(firm.map(({ term }) => term));
    const paired = [best, ...others].flatMap(({ pairs }) => [...pairs.values()]);
    const hints = new Set(paired.map(({ term }) => term));
    const features = featuresOf(best, others, setting);
    return {
      alignment: best,
      features,
      evidence,
      hints,
      isAltered: isAltered(best, evidence, setting),
      isReplaced: hasReplacement(best, setting),
    };
  }

  /** Only the few whose words the text has most of are worth laying beside it. */
  private likeliestWaysOf(claim: Pick<Claim, "answer" | "keywords">): Passage[] {
    const { likenesses } = this.setting;
    const promise = ({ terms }: Passage): number => {
      const best = terms.filter(isThing).map((it) => likenesses.matchesFor(it)[0]?.likeness ?? 0);
      return best.length > 0 ? best.reduce((all, one) => all + one) / best.length : 1;
    };
    return this.waysOf(claim)
      .map((way) => ({ way, promise: promise(way) }))
      .sort((one, other) => other.promise - one.promise)
      .slice(0, MOST_WAYS)
      .map(({ way }) => way);
  }

  private waysOf({ answer, keywords }: Pick<Claim, "answer" | "keywords">): Passage[] {
    return [answer, ...keywords].flatMap((written) => wordingsOf(written, this.tongue));
  }
}
