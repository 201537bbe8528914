import { foldText } from "@/lib/quiz/text";
import type { Language } from "./languages/language";
import type { MarkScheme } from "./mark-scheme";
import type { QuestionText } from "./question";
import type { Asked, Dictionary } from "./verdict";
import { read } from "./words/read";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

/** One typed answer and all that it is judged against. Each part is worked out on first use. */
export class Trial {
  readonly language: Language;
  readonly folded: string;

  constructor(
    readonly asked: Asked,
    readonly scheme: MarkScheme,
    readonly text: string,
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
    return this.scheme.phrasings[0]?.words ?? [];
  }

  get dictionary(): Dictionary | undefined {
    return this.scheme.dictionary;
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
}
