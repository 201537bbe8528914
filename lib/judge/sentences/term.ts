import { doubt } from "@/lib/judge/judgements";
import { verdictOn } from "@/lib/judge/meaning/meaning";
import type { TextReader } from "@/lib/judge/meaning/reader";
import { isItem, isThing } from "@/lib/judge/meaning/text/term";
import type { Term } from "@/lib/judge/meaning/text/term";
import type { Trial } from "@/lib/judge/trial";
import type { Judgement } from "@/lib/judge/verdict";
import type { Idea } from "./idea";
import { straysIn } from "./perusal";
import { isClause, isName, isProperName } from "./shape";

const USUAL_SENSE = 0.8;

/** Whether a word beside the answer makes it another thing: New York, carbon dioxide, sea lion. */
function isChanged(found: Term[], trial: Trial, reader: TextReader): boolean {
  const { lexicon, language } = reader.tongue;
  const isNamed = isName(trial.scheme);
  const changes = (word: Term, other: Term): boolean => {
    if (language.contrasts.has(other.text) || (other.isCapital && other.place > 1)) return true;
    if (word.phrases.some((phrase) => other.phrases.includes(phrase))) return true;
    if (reader.isExpected(other)) return false;
    const kin = lexicon.kinOf(other.text);
    if (!kin || (isNamed && isProperName(other.text, trial.scheme))) return true;
    const isInflected = kin.isVerb && !kin.lemmas.includes(other.text);
    return (isNamed || word.kind !== "word") && !kin.isMostlyVerb && !isInflected;
  };
  return found.some((word) =>
    word.clause.terms.some(
      (other) =>
        isThing(other) &&
        Math.abs(other.place - word.place) === 1 &&
        !found.includes(other) &&
        changes(word, other),
    ),
  );
}

/** Whether the text offers something else too: an item listed with it, or a thing of its kind. */
function hasRival(found: Term[], reader: TextReader): boolean {
  const kindsOf = ({ text }: Term): string[] =>
    [...(reader.tongue.lexicon.kinOf(text)?.broader ?? [])].flatMap(([id, usual]) =>
      usual > USUAL_SENSE && id.startsWith("n") ? id : [],
    );
  const kinds = new Set(found.flatMap(kindsOf));
  const isListed = ({ clause }: Term): boolean =>
    found.some(({ clause: own }) => {
      const later = clause.at > own.at ? clause : own;
      if (Math.abs(clause.at - own.at) !== 1 || later.joint === "opener") return false;
      return later.joint === "or" || (isItem(later) && !later.subject);
    });
  return straysIn(reader).some(
    (term) => !term.isDenied && (isListed(term) || kindsOf(term).some((id) => kinds.has(id))),
  );
}

/** The verdict where the author wants a name or a term, all of which must be there. */
export function verdictOnTerm(
  { facts, guessing, isUnread, short, forgives }: Idea,
  trial: Trial,
  reader: TextReader,
): Judgement | undefined {
  const { score, isPlain, close, rule } = verdictOn(facts);
  const found = [...facts.evidence];
  const unsure = (judgement: Judgement): Judgement => ({
    ...judgement,
    score: Math.min(score, 0.45),
  });
  if (!isPlain) {
    const mayBeSaid = short.rule === "different" && (close || isUnread);
    return mayBeSaid ? unsure(doubt("otherWords")) : undefined;
  }
  if (guessing || hasRival(found, reader) || isChanged(found, trial, reader))
    return short.rule === "different" ? unsure(doubt("saysMore")) : undefined;
  const isMisspelt = found.some((term) => term.isMisspelt);
  if (isMisspelt && !forgives) return unsure(doubt("nearlySpelt"));
  const isSure = !close && !isMisspelt && !isUnread && isClause(trial.typed, trial.language);
  return { verdict: "accepted", close: !isSure, rule, score };
}
