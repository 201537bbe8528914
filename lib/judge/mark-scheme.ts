import { cuesIn } from "@/lib/quiz/cues";
import { languageAskedFor } from "@/lib/quiz/named-language";
import { languageFor } from "./languages";
import type { Language } from "./languages/language";
import { tongueFor } from "./meaning/tongues/tongue";
import type { Tongue } from "./meaning/tongues/tongue";
import { MOST_CHARACTERS, phrasingsOf } from "./phrasings";
import type { Phrasing } from "./phrasings";
import { stakesIn } from "./point/stakes";
import type { Stakes } from "./point/stakes";
import { QuestionText } from "./question";
import type { Context } from "./readings/reader";
import { readingOf } from "./readings/readers";
import type { Inference } from "./readings/readers";
import type { Asked, Dictionary, Libraries } from "./verdict";
import { withoutUmlauts } from "./words/letters";

const MOST_QUESTION_CHARACTERS = 4000;

/** The author's side of a question. Each part is read only if a rule needs it. */
export class MarkScheme {
  private readonly written: string;
  private found: { language?: Language; context?: Context; stakes?: Stakes } = {};
  private inferred: [Inference | undefined] | undefined;
  private questionText: QuestionText | undefined;
  private right: Phrasing[] | undefined;
  private wrong: Phrasing[] | undefined;
  private keys: { right?: Set<string>; wrong?: Set<string> } = {};

  constructor(
    readonly asked: Asked,
    private readonly libraries: Libraries,
    private readonly judge: Context["judge"],
  ) {
    this.written = asked.question.slice(-MOST_QUESTION_CHARACTERS);
  }

  /** The quiz's, unless the question asks for another whose words the judge knows. */
  get language(): Language {
    if (this.found.language) return this.found.language;
    const tag = languageAskedFor(this.written);
    return (this.found.language = languageFor(
      tag === "en" || tag === "nb" ? tag : this.asked.language,
    ));
  }

  get dictionary(): Dictionary | undefined {
    return this.libraries.dictionary(this.language.tag);
  }

  /** Loads the thesaurus. */
  get tongue(): Tongue {
    const { tag } = this.language;
    return tongueFor(tag === "und" ? this.asked.language : tag, this.libraries);
  }

  get context(): Context {
    return (this.found.context ??= {
      question: this.written,
      says: cuesIn(this.written),
      language: this.language,
      form: this.asked.form,
      isSettled: this.asked.markAs !== undefined,
      libraries: this.libraries,
      dictionary: () => this.dictionary,
      judge: this.judge,
    });
  }

  /** Undefined where the answer is marked as words. */
  get inference(): Inference | undefined {
    const { answer, markAs } = this.asked;
    this.inferred ??= [
      answer.length > MOST_CHARACTERS ? undefined : readingOf(answer, markAs, this.context),
    ];
    return this.inferred[0];
  }

  get stakes(): Stakes {
    return (this.found.stakes ??= stakesIn(this.asked, this.context));
  }

  get question(): QuestionText {
    return (this.questionText ??= new QuestionText(this.written, this.language));
  }

  /** The answer first, then the keywords. */
  get phrasings(): Phrasing[] {
    if (!this.right) {
      const { answer, keywords, question } = this.asked;
      this.right = phrasingsOf(answer, "answer", this.language, question);
      const isGerman = /^de\b/i.test(languageAskedFor(question) ?? this.asked.language);
      for (const keyword of isGerman ? [...keywords, withoutUmlauts(answer)] : keywords)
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
