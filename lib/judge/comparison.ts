import { FEW_WORDS, partnersAmong } from "./partners";
import type { Signs } from "./partners";
import type { Phrasing } from "./phrasings";
import type { Trial } from "./trial";
import type { AcceptingRule, Judgement } from "./verdict";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

export interface Pair {
  wanted: Word;
  typed: Word;
}

/** One kind of difference that the judge forgives. It strikes off the words that it explains. */
export interface Allowance {
  name: AcceptingRule;
  strike(comparison: Comparison): void;
}

/** Finds something that the allowances looked past, though the question may be about it. */
export type Check = (comparison: Comparison) => Judgement | undefined;

/** Returns the same list when nothing is struck, which is the usual case, to save copying it. */
function without(words: Word[], isStruck: (word: Word) => boolean): Word[] {
  return words.some(isStruck) ? words.filter((word) => !isStruck(word)) : words;
}

/** What was typed, laid beside one phrasing of the answer. It is right when no word is left over. */
export class Comparison {
  /** The phrasing's words that are not yet accounted for. */
  missing: Word[];
  /** The typed words that are not yet accounted for. */
  extra: Word[];
  readonly pairs: Pair[] = [];
  /** The pairs that carry the meaning. */
  readonly matches: Pair[] = [];
  /** The allowances that have struck something off. */
  readonly used = new Set<AcceptingRule>();
  private readonly paired = new Set<Word | undefined>();

  constructor(
    readonly trial: Trial,
    readonly phrasing: Phrasing,
  ) {
    this.missing = phrasing.words;
    this.extra = trial.typed;
  }

  get leftOver(): number {
    return this.missing.length + this.extra.length;
  }

  /** Whether the phrasing is a keyword made of only some of the answer's words. */
  get isPartOfAnswer(): boolean {
    if (this.phrasing.source !== "keyword") return false;
    const { answer } = this.trial;
    const words = this.phrasing.words.filter(isContent);
    return (
      answer.filter(isContent).length > words.length &&
      words.every(({ key }) => answer.some((word) => word.key === key))
    );
  }

  /** Whether this word changes the name that follows it, as "West" does before "Virginia". */
  changesName(word: Word): boolean {
    const phrase = this.phrasing.words[word.at] === word ? this.phrasing.words : this.trial.typed;
    return this.trial.language.contrasts.has(word.key) && this.isPaired(phrase[word.at + 1]);
  }

  /** Pairs missing words with typed ones that are `alike`. `signsOf` only speeds up long texts. */
  pairOff(alike: (wanted: Word, typed: Word) => boolean, signsOf?: Signs): void {
    const { extra, pairs } = this;
    if (extra.length === 0) return;
    const isLong = extra.length > FEW_WORDS && this.missing.length > FEW_WORDS;
    const partnersOf = isLong && signsOf ? partnersAmong(extra, signsOf) : undefined;
    let taken: Set<Word> | undefined;
    for (const wanted of this.missing) {
      // If a word was typed twice, prefer the one that comes after the last pair.
      const after = pairs[pairs.length - 1]?.typed.at ?? -1;
      let partner: Word | undefined;
      for (const typed of partnersOf?.(wanted) ?? extra) {
        if (taken?.has(typed) || !alike(wanted, typed)) continue;
        partner = typed;
        if (partner.at >= after) break;
      }
      if (!partner) continue;
      (taken ??= new Set()).add(wanted).add(partner);
      this.addPair(wanted, partner);
    }
    if (!taken) return;
    this.missing = this.missing.filter((word) => !taken.has(word));
    this.extra = extra.filter((word) => !taken.has(word));
  }

  /** Pairs several words with one, or one with several. */
  pairRuns(wanted: Word[], typed: Word[]): void {
    this.missing = this.missing.filter((word) => !wanted.includes(word));
    this.extra = this.extra.filter((word) => !typed.includes(word));
    for (const one of wanted) for (const other of typed) this.addPair(one, other);
  }

  private addPair(wanted: Word, typed: Word): void {
    const pair = { wanted, typed };
    this.pairs.push(pair);
    if (isContent(wanted)) this.matches.push(pair);
    this.paired.add(wanted).add(typed);
  }

  excuseMissing(isExcused: (word: Word) => boolean): void {
    this.missing = without(this.missing, isExcused);
  }

  excuseExtra(isExcused: (word: Word) => boolean): void {
    this.extra = without(this.extra, isExcused);
  }

  /** Excuses such words on one side, but not on both: Victoria Falls is not Lake Victoria. */
  excuseEitherSide(isExcused: (word: Word, phrase: Word[]) => boolean): void {
    const inPhrasing = (word: Word): boolean => isExcused(word, this.phrasing.words);
    const inTyped = (word: Word): boolean => isExcused(word, this.trial.typed);
    if (this.missing.some(inPhrasing) && this.extra.some(inTyped)) return;
    this.excuseMissing(inPhrasing);
    this.excuseExtra(inTyped);
  }

  /** The words of the phrasing that were excused rather than paired. */
  get leftOut(): Word[] {
    return this.phrasing.words.filter((word) => !this.isPaired(word));
  }

  /** The typed words that were excused rather than paired. */
  get added(): Word[] {
    return this.trial.typed.filter((word) => !this.isPaired(word));
  }

  /** Whether this word, from either side, has a partner. */
  isPaired(word: Word | undefined): boolean {
    return this.paired.has(word);
  }
}
