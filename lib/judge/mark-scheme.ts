import { phrasingsOf } from "./phrasings";
import type { Phrasing } from "./phrasings";
import { languageFor } from "./languages";
import type { Language } from "./languages/language";
import { QuestionText } from "./question";
import type { Asked } from "./verdict";

const MOST_QUESTION_CHARACTERS = 4000;

/** The author's side of a question. Each part is read only if a rule needs it. */
export class MarkScheme {
  readonly language: Language;
  private questionText: QuestionText | undefined;
  private right: Phrasing[] | undefined;
  private wrong: Phrasing[] | undefined;
  private keys: { right?: Set<string>; wrong?: Set<string> } = {};

  constructor(private readonly asked: Asked) {
    this.language = languageFor(asked.language);
  }

  get question(): QuestionText {
    return (this.questionText ??= new QuestionText(
      this.asked.question.slice(-MOST_QUESTION_CHARACTERS),
      this.language,
    ));
  }

  /** The answer first, then the keywords. */
  get phrasings(): Phrasing[] {
    if (!this.right) {
      const { answer, keywords, question } = this.asked;
      this.right = phrasingsOf(answer, "answer", this.language, question);
      for (const keyword of keywords)
        this.right.push(...phrasingsOf(keyword, "keyword", this.language, question));
    }
    return this.right;
  }

  get wrongPhrasings(): Phrasing[] {
    return (this.wrong ??= this.asked.wrong.flatMap((wrong) =>
      phrasingsOf(wrong, "answer", this.language, "").slice(0, 1),
    ));
  }

  get rightKeys(): Set<string> {
    return (this.keys.right ??= keysIn(this.phrasings));
  }

  get wrongKeys(): Set<string> {
    return (this.keys.wrong ??= keysIn(this.wrongPhrasings));
  }
}

function keysIn(phrasings: Phrasing[]): Set<string> {
  const keys = new Set<string>();
  for (const { words } of phrasings) for (const { key } of words) keys.add(key);
  return keys;
}
