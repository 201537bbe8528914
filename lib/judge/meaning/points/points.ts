import { isAccepted } from "@/lib/judge/judgements";
import { guessingIn } from "@/lib/judge/meaning/guesses";
import { meaningOf } from "@/lib/judge/meaning/meaning";
import type { Meaning } from "@/lib/judge/meaning/meaning";
import { phrasesOf } from "@/lib/judge/meaning/phrases";
import type { TextReader } from "@/lib/judge/meaning/reader";
import { isThing } from "@/lib/judge/meaning/text/term";
import type { Term } from "@/lib/judge/meaning/text/term";
import type { Claim, Judgement } from "@/lib/judge/verdict";

const [LEAST_COVER, LEAST_IF_ALTERED] = [0.7, 0.9];

const wordsOf = ({ evidence }: Meaning): Term[] =>
  [...evidence].filter((term) => isThing(term) && !term.isLight);

/** A point is one idea, so less of it may be left out than of a model answer. */
function pointIn(point: Claim, reader: TextReader, barred?: Set<Term>): Meaning {
  const meaning = meaningOf(point, reader, barred);
  const isPartial =
    meaning.isSaid && meaning.cover < (meaning.isAltered ? LEAST_IF_ALTERED : LEAST_COVER);
  if (isPartial || meaning.rule === "contradiction")
    return { ...meaning, isSaid: false, close: true, rule: "incomplete" };
  return meaning.isSaid ? { ...meaning, close: !meaning.isPlain } : meaning;
}

/** Each point must have a word of its own. The best made takes its words first. */
function sharedOut(points: readonly Claim[], reader: TextReader): Meaning[] {
  const meanings = points.map((point) => pointIn(point, reader));
  const ranked = points
    .flatMap((point, at) => (meanings[at]?.isSaid ? { point, at, meaning: meanings[at] } : []))
    .sort(
      ({ meaning: one }, { meaning: other }) =>
        Number(one.close) - Number(other.close) ||
        other.evidence.size - one.evidence.size ||
        other.score - one.score,
    );
  const taken = new Set<Term>();
  for (const { point, at, meaning } of ranked) {
    const words = wordsOf(meaning);
    const isTaken = words.length > 0 && words.every((term) => taken.has(term));
    const own = isTaken ? pointIn(point, reader, taken) : meaning;
    meanings[at] = own.isSaid ? own : { ...meaning, isSaid: false, rule: "otherPoint" };
    if (own.isSaid) for (const term of own.evidence) taken.add(term);
  }
  return meanings;
}

const isUnmade = ({ rule }: Meaning): boolean => rule === "notSaid" || rule === "incomplete";

/**
 * A "not" in a clause that says other things too may be about those. Where only the point has one,
 * those other things may say it: "the water is gone".
 */
function isInContext({ evidence, rule }: Meaning): boolean {
  const isOther = (term: Term): boolean => isThing(term) && !evidence.has(term);
  const isAbout = ({ clause, isDenied }: Term): boolean =>
    isDenied && (clause.terms.some(isOther) || [...evidence].some((it) => it.clause !== clause));
  const mayImply = ({ clause, isDenied }: Term): boolean =>
    rule === "negation" && !isDenied && clause.terms.some(isOther);
  return [...evidence].some((term) => isAbout(term) || mayImply(term));
}

/** "Plants need light" and "without light it dies" may say "no light" or "light", or neither. */
function isUncertain({ evidence, rule }: Meaning, { tongue }: TextReader): boolean {
  if (["repeatsQuestion", "otherPoint", "otherNumber"].includes(rule)) return false;
  return [...evidence].some(({ clause }) => clause.isSupposed || !tongue.hasGrammar);
}

/** Whether the spare words may make a point in a way that the judge cannot follow. */
function maySayMore(spare: Term[], settled: Set<Term>): boolean {
  return spare.some(({ clause, link }) => {
    // A word or two in the same phrase as a point only fill it out: "thick white fur".
    const isBesidePoint = clause.terms.some((term) => settled.has(term) && term.link === link);
    return !isBesidePoint || spare.filter((term) => term.clause === clause).length >= 3;
  });
}

/** The verdict on each point of one question. */
export function judgePoints(
  points: readonly Claim[],
  reader: TextReader,
  forgives: boolean,
): Judgement[] {
  const meanings = sharedOut(points, reader);
  const earning = new Set(
    meanings.flatMap(({ isSaid, evidence }) => (isSaid ? [...evidence] : [])),
  );
  const settled = new Set(meanings.flatMap((it) => (isUnmade(it) ? [] : [...it.evidence])));
  const spare = reader.text.terms.filter(
    (term) => isThing(term) && !term.isLight && !settled.has(term) && !reader.isGiven(term),
  );
  const saysMore = maySayMore(spare, settled);
  const misspelt = new Set(reader.text.terms.filter((term) => term.isMisspelt && isThing(term)));

  const judgeOne = (point: Claim, meaning: Meaning): Judgement => {
    const { isSaid, close, rule, evidence } = meaning;
    if (!isSaid) {
      const isOwn =
        !isUnmade(meaning) ||
        wordsOf(meaning).some((it) => !settled.has(it) && !reader.isGiven(it));
      const isHinted =
        spare.some((term) => meaning.hints.has(term)) || (isOwn && isUncertain(meaning, reader));
      if (!isUnmade(meaning))
        return {
          verdict: "wrong",
          close: saysMore || isHinted || (rule === "listedWrong" ? close : isInContext(meaning)),
          rule,
        };
      const isBegun = rule === "incomplete" && wordsOf(meaning).some((term) => !settled.has(term));
      const isLeft = isBegun && (spare.length > 0 || meaning.cover >= 0.5);
      return {
        verdict: "wrong",
        close: saysMore || isHinted || isLeft,
        rule: isBegun ? rule : "notSaid",
      };
    }
    const guessing = guessingIn(evidence, earning, reader);
    if (guessing === "surely") return { verdict: "wrong", close: true, rule: "hedge" };
    const isRespelt =
      [...evidence].some((term) => misspelt.has(term)) && !pointIn(point, reader, misspelt).isSaid;
    if (isRespelt && !(forgives && reader.tongue.dictionary))
      return { verdict: "wrong", close: true, rule: "nearlySpelt" };
    const isUnread = !reader.tongue.hasGrammar && spare.length > 0;
    const doubts = close || isUnread || guessing !== undefined;
    return { verdict: "accepted", close: doubts, rule: isRespelt ? "spelling" : rule };
  };
  return points.flatMap((point, at) => {
    const meaning = meanings[at];
    if (!meaning) return [];
    const judgement = judgeOne(point, meaning);
    const hasWords = isAccepted(judgement) || judgement.rule !== "notSaid";
    return hasWords
      ? { ...judgement, words: phrasesOf(meaning.evidence, judgement.rule, reader) }
      : judgement;
  });
}
