import { guessingIn } from "@/lib/judge/meaning/guesses";
import { factsOf } from "@/lib/judge/meaning/meaning";
import type { Facts } from "@/lib/judge/meaning/meaning";
import { TextReader } from "@/lib/judge/meaning/reader";
import { isThing } from "@/lib/judge/meaning/text/term";
import type { Term } from "@/lib/judge/meaning/text/term";
import type { Trial } from "@/lib/judge/trial";

/** What was found in a whole answer. */
export interface Perusal {
  facts: Facts;
  guessing: ReturnType<typeof guessingIn>;
  /** One word is all that was found. */
  isOneWord: boolean;
  /** Every telling word that was found is misspelt. */
  isRespelt: boolean;
  /** A word that was found is in a sentence about what is needed or would happen. */
  isSupposed: boolean;
  /** Its language has no grammar, or it has words of its own and no thesaurus to explain them. */
  isUnread: boolean;
}

export function readerFor({ asked, scheme, text }: Trial): TextReader {
  return new TextReader(text, asked.question, [asked], scheme.tongue);
}

/** The words that say something which neither the author nor the question does. */
export function straysIn(reader: TextReader): Term[] {
  return reader.text.terms.filter(
    (term) => isThing(term) && !term.isLight && !reader.isGiven(term) && !reader.isExpected(term),
  );
}

/** Undefined if the answer has no word that says anything. */
export function peruse({ asked }: Trial, reader: TextReader): Perusal | undefined {
  const facts = factsOf(asked, reader);
  if (!facts) return undefined;
  const { hasGrammar, hasThesaurus } = reader.tongue;
  const found = [...facts.evidence];
  const telling = found.filter((term) => !term.isLight && !reader.isGiven(term));
  const right = new Set([...found, ...reader.text.terms.filter((it) => reader.isExpected(it))]);
  const isBothWays = facts.isReversed && reader.text.clauses.some(({ joint }) => joint === "or");
  return {
    facts,
    guessing: isBothWays ? "surely" : guessingIn(facts.evidence, right, reader),
    isOneWord: found.length === 1,
    isRespelt: telling.length > 0 && telling.every((term) => term.isMisspelt),
    isSupposed: found.some(({ clause }) => clause.isSupposed),
    isUnread: !hasGrammar || (!hasThesaurus && straysIn(reader).length > 0),
  };
}
