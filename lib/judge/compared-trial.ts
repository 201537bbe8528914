import { compareWith } from "./match";
import type { Compared } from "./match";
import { findMends } from "./spelling";
import type { Mend } from "./spelling";
import { Trial } from "./trial";
import type { Word } from "./words/word";

/** A trial that caches its comparisons with the answer, since several rules ask for them. */
export class ComparedTrial extends Trial {
  private comparisons: Compared | undefined;
  private mendsFound: Mend[] | undefined;

  /** What was typed, compared with the answer and each keyword. */
  get compared(): Compared {
    return (this.comparisons ??= compareWith(this.scheme.phrasings, this));
  }

  get mends(): Mend[] {
    return (this.mendsFound ??= findMends(this));
  }

  /** The same trial, as if these words had been typed. */
  retyped(words: Word[]): ComparedTrial {
    return new ComparedTrial(this.asked, this.scheme, this.text, words);
  }
}
