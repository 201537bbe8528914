import { foldText } from "@/lib/quiz/text";
import type { Language } from "./languages/language";
import type { MarkScheme } from "./mark-scheme";
import { compareWith } from "./match";
import type { Attempts } from "./match";
import type { QuestionText } from "./question";
import { read } from "./reading/read";
import { isContent } from "./reading/word";
import type { Word } from "./reading/word";
import { findMends } from "./spelling";
import type { Mend } from "./spelling";
import type { Asked, Dictionaries, Dictionary } from "./verdict";

/** One typed answer and all that it is tried against. Each part is worked out only if a rule needs it. */
export class Trial {
  readonly language: Language;
  readonly folded: string;
  private attempted: Attempts | undefined;
  private mendsFound: Mend[] | undefined;

  constructor(
    readonly asked: Asked,
    readonly scheme: MarkScheme,
    readonly text: string,
    private readonly dictionaries: Dictionaries,
    private words?: Word[],
  ) {
    this.language = scheme.language;
    this.folded = foldText(text);
  }

  get typed(): Word[] {
    return (this.words ??= read(this.text, this.language));
  }

  get question(): QuestionText {
    return this.scheme.question;
  }

  get answer(): Word[] {
    return this.scheme.forms[0]?.words ?? [];
  }

  get dictionary(): Dictionary | undefined {
    return this.dictionaries(this.language.tag);
  }

  /** What was typed, compared with the answer and each keyword. */
  get attempts(): Attempts {
    return (this.attempted ??= compareWith(this.scheme.forms, this));
  }

  get mends(): Mend[] {
    return (this.mendsFound ??= findMends(this));
  }

  /** Whether the answer or any keyword has this word. */
  isRightWord({ key }: Word): boolean {
    return this.scheme.rightKeys.has(key);
  }

  /** Whether only the author's wrong answers have this word. */
  isWrongWord(word: Word): boolean {
    return (
      isContent(word) &&
      this.scheme.wrongKeys.has(word.key) &&
      !this.isRightWord(word) &&
      !this.question.gives(word)
    );
  }

  /** The same trial, as if these words had been typed. */
  retyped(words: Word[]): Trial {
    return new Trial(this.asked, this.scheme, "", this.dictionaries, words);
  }
}
