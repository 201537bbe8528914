import { foldText } from "@/lib/quiz/text";
import { formsOf } from "./forms";
import type { Form } from "./forms";
import { languageFor } from "./languages";
import type { Language, Wish } from "./languages/language";
import { QuestionText } from "./question";
import { runsIn } from "./spelling";
import type { Run } from "./spelling";
import type { Asked } from "./verdict";

/** No answer is longer, and the work of comparing two texts grows with the square of their length. */
export const MOST_CHARACTERS = 1000;
const MOST_QUESTION_CHARACTERS = 4000;

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((text, at) => text === other[at]);
}

/** The author's side of a question, read once for everybody who answers it, and only as needed. */
export class MarkScheme {
  readonly language: Language;
  readonly foldedAnswer: string;
  readonly foldedWrong: string[];
  private readonly asked: Asked;
  private readonly known: {
    foldedKeywords?: string[];
    question?: QuestionText;
    forms?: Form[];
    wrongForms?: Form[];
    rightKeys?: Set<string>;
    runs?: Run[];
  } = {};

  constructor(asked: Asked) {
    this.asked = { ...asked, keywords: [...asked.keywords], wrong: [...asked.wrong] };
    this.language = languageFor(asked.language);
    this.foldedAnswer = foldText(asked.answer);
    this.foldedWrong = asked.wrong.map(foldText);
  }

  isFor({ question, answer, keywords, wrong, language }: Asked): boolean {
    const own = this.asked;
    return (
      own.question === question &&
      own.answer === answer &&
      own.language === language &&
      isSameList(own.keywords, keywords) &&
      isSameList(own.wrong, wrong)
    );
  }

  get foldedKeywords(): string[] {
    return (this.known.foldedKeywords ??= this.asked.keywords.map(foldText));
  }

  get question(): QuestionText {
    const written = this.asked.question.slice(-MOST_QUESTION_CHARACTERS);
    return (this.known.question ??= new QuestionText(written, this.language));
  }

  /** The answer first, then the keywords. */
  get forms(): Form[] {
    return (this.known.forms ??= [
      ...this.formsOf(this.asked.answer, "answer"),
      ...this.asked.keywords.flatMap((keyword) => this.formsOf(keyword, "keyword")),
    ]);
  }

  get wrongForms(): Form[] {
    return (this.known.wrongForms ??= this.asked.wrong.flatMap((wrong) =>
      this.formsOf(wrong, "answer").slice(0, 1),
    ));
  }

  get rightKeys(): Set<string> {
    return (this.known.rightKeys ??= new Set(
      this.forms.flatMap(({ words }) => words.map(({ key }) => key)),
    ));
  }

  /** All that a misspelling could be of. */
  get runs(): Run[] {
    return (this.known.runs ??= this.forms.flatMap(({ words }) => runsIn(words)));
  }

  private formsOf(written: string, source: Form["source"]): Form[] {
    const wants = (wish: Wish): boolean => this.language.wishes[wish].test(this.asked.question);
    return formsOf(written.length > MOST_CHARACTERS ? "" : written, source, this.language, wants);
  }
}
