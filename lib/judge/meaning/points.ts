import { isAccepted } from "@/lib/judge/judgements";
import type { Claim, Judgement } from "@/lib/judge/verdict";
import { guessingIn } from "./guesses";
import { meaningOf, phrasesOf } from "./meaning";
import type { Meaning } from "./meaning";
import { isThing } from "./passage";
import type { Term } from "./passage";
import type { TextReader } from "./reader";

/** A text with this many words that earn nothing may make a point in words that the judge cannot link. */
const ENOUGH_TO_MAKE_A_POINT = 2;
const LEAST_COVER = 0.7;

const wordsOf = ({ evidence }: Meaning): Term[] =>
  [...evidence].filter((term) => isThing(term) && !term.isLight);

/** A point is one idea, so less of it may be left out than of a model answer. */
function pointIn(point: Claim, reader: TextReader, barred?: Set<Term>): Meaning {
  const meaning = meaningOf(point, reader, barred);
  const isPartial = meaning.isSaid && meaning.cover < LEAST_COVER;
  return isPartial ? { ...meaning, isSaid: false, close: true, rule: "incomplete" } : meaning;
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
    meanings[at] = own.isSaid
      ? own
      : {
          ...meaning,
          isSaid: false,
          close: own.close && own.rule === "incomplete",
          rule: "otherPoint",
        };
    if (own.isSaid) for (const term of own.evidence) taken.add(term);
  }
  return meanings;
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
  const settled = new Set(
    meanings.flatMap(({ isSaid, close, rule, evidence }) =>
      isSaid || (!close && rule !== "notSaid" && rule !== "incomplete") ? [...evidence] : [],
    ),
  );
  const spare = reader.text.terms.filter(
    (term) => isThing(term) && !term.isLight && !settled.has(term) && !reader.isGiven(term),
  );
  const misspelt = new Set(reader.text.terms.filter((term) => term.isMisspelt && isThing(term)));

  const judgeOne = (point: Claim, meaning: Meaning): Judgement => {
    const { isSaid, close, rule, evidence } = meaning;
    if (!isSaid) {
      if (rule !== "notSaid" && rule !== "incomplete") return { verdict: "wrong", close, rule };
      const isBegun = rule === "incomplete" && wordsOf(meaning).some((term) => !earning.has(term));
      const mayBeSaid = spare.length >= ENOUGH_TO_MAKE_A_POINT || (close && spare.length > 0);
      return { verdict: "wrong", close: isBegun || mayBeSaid, rule: isBegun ? rule : "notSaid" };
    }
    const guessing = guessingIn(evidence, earning, reader);
    if (guessing === "surely") return { verdict: "wrong", close: true, rule: "hedge" };
    const isRespelt =
      [...evidence].some((term) => misspelt.has(term)) && !pointIn(point, reader, misspelt).isSaid;
    if (isRespelt && !forgives) return { verdict: "wrong", close: true, rule: "nearlySpelt" };
    const isUnread = !reader.tongue.hasGrammar && spare.length > 0;
    const doubts = close || isUnread || guessing !== undefined;
    return { verdict: "accepted", close: doubts, rule: isRespelt ? "spelling" : rule };
  };
  return points.flatMap((point, at) => {
    const meaning = meanings[at];
    if (!meaning) return [];
    const judgement = judgeOne(point, meaning);
    const hasWords = isAccepted(judgement) || judgement.rule !== "notSaid";
    return hasWords ? { ...judgement, words: phrasesOf(meaning.evidence, reader) } : judgement;
  });
}
