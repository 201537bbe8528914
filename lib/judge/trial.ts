import { foldText } from "@/lib/quiz/text";
import { formsOf } from "./forms";
import type { Form } from "./forms";
import { languageFor } from "./languages";
import type { Language, Wish } from "./languages/language";
import { attempt } from "./match";
import type { Attempt } from "./match";
import { QuestionText } from "./question";
import { read } from "./reading/read";
import { isContent } from "./reading/word";
import type { Word } from "./reading/word";
import type { Asked, Dictionaries, Dictionary } from "./verdict";

const MOST_CHARACTERS = 1000;

/** One typed answer and all that it is tried against. Each part is read only if a rule needs it. */
export class Trial {
  readonly language: Language;
  readonly folded: string;
  private attempted: Attempt[] | undefined;
  private typedWords: Word[] | undefined;
  private questionText: QuestionText | undefined;
  private rightForms: Form[] | undefined;
  private listedForms: Form[] | undefined;
  private rightKeys: Set<string> | undefined;

  constructor(
    readonly asked: Asked,
    readonly text: string,
    private readonly dictionaries: Dictionaries,
  ) {
    this.folded = foldText(text);
    this.language = languageFor(asked.language);
  }

  get typed(): Word[] {
    return (this.typedWords ??= read(this.text, this.language));
  }

  get question(): QuestionText {
    return (this.questionText ??= new QuestionText(
      this.asked.question.slice(-4 * MOST_CHARACTERS),
      this.language,
    ));
  }

  /** The answer first, then the keywords. */
  get forms(): Form[] {
    return (this.rightForms ??= [
      ...this.formsOf(this.asked.answer, "answer"),
      ...this.asked.keywords.flatMap((keyword) => this.formsOf(keyword, "keyword")),
    ]);
  }

  get wrongForms(): Form[] {
    return (this.listedForms ??= this.asked.wrong.map((wrong) => ({
      words: read(wrong.slice(0, MOST_CHARACTERS), this.language),
      source: "answer",
    })));
  }

  /** What was typed, compared with each form. */
  get attempts(): Attempt[] {
    return (this.attempted ??= this.forms.map((form) => attempt(this, form)));
  }

  get isTooLong(): boolean {
    return this.text.length > MOST_CHARACTERS;
  }

  get answer(): Word[] {
    return this.forms[0]?.words ?? [];
  }

  get dictionary(): Dictionary | undefined {
    return this.dictionaries(this.language.tag);
  }

  /** Whether the answer or any keyword has this word. */
  isRightWord({ key }: Word): boolean {
    this.rightKeys ??= new Set(this.forms.flatMap(({ words }) => words.map((word) => word.key)));
    return this.rightKeys.has(key);
  }

  /** Whether only the author's wrong answers have this word. */
  isWrongWord(word: Word): boolean {
    return (
      isContent(word) &&
      this.wrongForms.some(({ words }) => words.some(({ key }) => key === word.key)) &&
      !this.isRightWord(word) &&
      !this.question.gives(word)
    );
  }

  private formsOf(written: string, source: Form["source"]): Form[] {
    if (written.length > MOST_CHARACTERS) return [{ words: [], source }];
    const wants = (wish: Wish): boolean => this.language.wishes[wish].test(this.asked.question);
    return formsOf(written, source, this.language, wants);
  }

  /** The same trial, as if these words had been typed. */
  retyped(words: Word[]): Trial {
    return Object.assign(new Trial(this.asked, this.text, this.dictionaries), this, {
      typedWords: words,
      attempted: undefined,
    });
  }
}
