import { isAccepted } from "@/lib/judge/judgements";
import { phrasesOf } from "@/lib/judge/meaning/phrases";
import type { TextReader } from "@/lib/judge/meaning/reader";
import type { Trial } from "@/lib/judge/trial";
import type { Judgement } from "@/lib/judge/verdict";
import { isPattern } from "@/lib/quiz/pattern";
import { verdictOnIdea } from "./idea";
import type { Idea } from "./idea";
import { peruse, readerFor } from "./perusal";
import { hasMeaning, isClause, mayHoldTerm, wantsIdea } from "./shape";
import { verdictOnTerm } from "./term";

/** These rules pass over words, which in a sentence may be the ones that matter. */
const LOOSE = ["extraWords", "mainPart", "wordOrder"];
/** No words of the text lie behind these. */
const WORDLESS = ["different", "otherWords", "hedge"];

function isSettled(short: Judgement): boolean {
  return isAccepted(short) ? !LOOSE.includes(short.rule) : short.rule === "listedWrong";
}

export function isReadAsIdea(trial: Trial, short: Judgement): boolean {
  return !isSettled(short) && wantsIdea(trial) && hasMeaning(trial);
}

export function ideaIn(
  trial: Trial,
  reader: TextReader,
  short: Judgement,
  forgives: boolean,
): Idea | undefined {
  const perusal = peruse(trial, reader);
  const isOpen = trial.scheme.context.says("explanation");
  const isStatement = isClause(trial.answer, trial.language);
  return perusal && { ...perusal, isOpen, isStatement, forgives, short };
}

/** Reads the meaning where either side is a sentence. Elsewhere the verdict of the short rules stands. */
export function byMeaning(trial: Trial, short: Judgement, forgives: boolean): Judgement {
  // The pieces of a word with a star in it have no meaning of their own.
  if (isPattern(trial.asked.answer)) return short;
  const isIdea = isReadAsIdea(trial, short);
  if (!isIdea && (isAccepted(short) || !mayHoldTerm(trial, short) || !hasMeaning(trial)))
    return short;
  const reader = readerFor(trial);
  const idea = ideaIn(trial, reader, short, forgives);
  const judgement = idea && (isIdea ? verdictOnIdea(idea) : verdictOnTerm(idea, trial, reader));
  if (!idea || !judgement) return short;
  const { wrong, evidence } = idea.facts;
  const words = WORDLESS.includes(judgement.rule)
    ? []
    : phrasesOf(wrong ?? evidence, judgement.rule, reader);
  return words.length > 0 ? { ...judgement, words } : judgement;
}
