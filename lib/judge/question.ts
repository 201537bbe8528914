import type { Language, Wish } from "./languages/language";
import { read } from "./words/read";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

/** How many words after "which" the noun may be: "which great Dutch landscape painter". */
const LONGEST_SUBJECT = 6;

/** What a question tells the judge about its answer. */
export class QuestionText {
  readonly words: Word[];
  private foundMeanings: Set<string> | undefined;
  private foundTexts: Set<string> | undefined;
  private foundOffers: Set<string> | undefined;
  private foundUnits: string[] | undefined;
  /** The stems of the question's words, by first letter. */
  private readonly stems: Record<string, Set<string>> = {};
  private readonly wishes: Partial<Record<Wish, boolean>> = {};
  private foundSubject: Word[] | "who" | undefined;

  constructor(
    private readonly written: string,
    private readonly language: Language,
  ) {
    this.words = read(written, language);
  }

  /** Whether the question holds this word in any form: singular or plural, digits or letters. */
  gives(word: Word): boolean {
    const { meanings } = this;
    return (
      meanings.has(word.key) ||
      meanings.has(word.text) ||
      this.singularsOf(word).some((one) => meanings.has(one))
    );
  }

  /** Like `gives`, but a word with the same stem counts too: "affects" for "affected". */
  hints(word: Word): boolean {
    return this.gives(word) || (word.kind === "word" && this.hasStemOf(word.key));
  }

  hasStemOf(text: string): boolean {
    const { stemOf } = this.language;
    const stem = stemOf(text);
    const letter = stem.charAt(0);
    this.stems[letter] ??= new Set(
      this.words.filter(({ key }) => key[0] === stem[0]).map(({ key }) => stemOf(key)),
    );
    return this.stems[letter].has(stem);
  }

  givesLiterally(word: Word): boolean {
    return (this.foundTexts ??= new Set(this.words.map(({ text }) => text))).has(word.text);
  }

  /** Whether the question offers this word as an alternative: "Mars or Venus?" */
  offers(word: Word): boolean {
    return (this.foundOffers ??= this.findOffers()).has(word.key);
  }

  wants(wish: Wish): boolean {
    return (this.wishes[wish] ??= this.language.wishes[wish].test(this.written));
  }

  /** Whether this word names what is asked for: the "pole" of "Which pole…?" */
  asksFor({ key }: Word): boolean {
    return this.subject !== "who" && this.subject.some((word) => word.key === key);
  }

  get asksForPerson(): boolean {
    const { roles, titles } = this.language;
    return (
      this.subject === "who" || this.subject.some(({ key }) => roles.has(key) || titles.has(key))
    );
  }

  /** The sorts of thing that the question asks for, such as "river". */
  get sorts(): string[] {
    if (this.subject === "who") return [];
    return this.subject.flatMap((word) =>
      [word.key, ...this.singularsOf(word)].flatMap(
        (meaning) => this.language.sorts.get(meaning) ?? [],
      ),
    );
  }

  /** The units that the question asks for, not those of the amounts that it states. */
  get units(): string[] {
    return (this.foundUnits ??= this.words.flatMap(({ kind, text, at }) =>
      kind === "word" && text.length > 1 && !this.language.oneOf.has(this.words[at - 1]?.text ?? "")
        ? (this.language.units.get(text)?.name ?? [])
        : [],
    ));
  }

  private get meanings(): Set<string> {
    if (this.foundMeanings) return this.foundMeanings;
    const meanings: string[] = [];
    for (const word of this.words) meanings.push(word.key, word.text, ...this.singularsOf(word));
    return (this.foundMeanings = new Set(meanings));
  }

  private get subject(): Word[] | "who" {
    return (this.foundSubject ??= this.findSubject());
  }

  private singularsOf({ kind, text, possessive }: Word): string[] {
    if (kind !== "word" && kind !== "unit") return [];
    return possessive ? [text.slice(0, -1)] : this.language.singularsOf(text);
  }

  private findOffers(): Set<string> {
    const content = this.words.filter((one) => isContent(one) || this.language.or.has(one.key));
    const isOr = (at: number): boolean => this.language.or.has(content[at]?.key ?? "");
    const lastOr = content.findLastIndex((_, at) => isOr(at));
    const offered = content.filter(
      (one, at) => isOr(at - 1) || isOr(at + 1) || (at < lastOr && one.gap === ","),
    );
    return new Set(offered.map(({ key }) => key));
  }

  /** The words that say what is asked for: "Dutch painter" in "Which Dutch painter cut…". */
  private findSubject(): Word[] | "who" {
    const { asking, fillers } = this.language;
    if (this.wants("maker")) return "who";
    const askers = this.words.filter(({ key }) => asking.has(key));
    // An opening "When…" may only set the scene for a later "who" or "which".
    const asker =
      askers.find(
        ({ key, at, gap }) => asking.get(key) !== "other" && (at === askers[0]?.at || gap === ","),
      ) ?? askers[0];
    const sort = asking.get(asker?.key ?? "");
    // "The country whose capital…" asks for no person.
    const before = this.words[(asker?.at ?? 0) - 1];
    if (sort === "who") return before && this.language.sorts.has(before.key) ? [before] : sort;
    if (asker && sort !== "which") return [];

    const subject: Word[] = [];
    for (const word of this.words.slice((asker?.at ?? -1) + 1)) {
      const isSmall = !isContent(word) || fillers.has(word.key) || asking.has(word.key);
      if ((isSmall && subject.length > 0) || subject.length === LONGEST_SUBJECT) break;
      // In "the king's horse" it is the horse that is asked for.
      if (word.possessive) subject.length = 0;
      else if (!isSmall) subject.push(word);
    }
    return subject;
  }
}
