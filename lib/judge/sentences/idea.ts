import { accept, doubt, isAccepted } from "@/lib/judge/judgements";
import type { Features } from "@/lib/judge/meaning/features";
import { hasConflict, isDisputed, verdictOn } from "@/lib/judge/meaning/meaning";
import type { Meaning } from "@/lib/judge/meaning/meaning";
import type { Judgement } from "@/lib/judge/verdict";
import type { Perusal } from "./perusal";

/** All that the verdict on an idea rests on, apart from the weights. */
export interface Idea extends Perusal {
  /** The question asks why or how, and not for a fact. */
  isOpen: boolean;
  /** The answer states something, and does not only describe a thing. */
  isStatement: boolean;
  forgives: boolean;
  /** What the rules for short answers made of it. */
  short: Judgement;
}

/** A fact can differ from a false one by a single word, so more of it must be there. */
const FACT = { score: 0.7, coverIfAltered: 0.9, coverByOneWord: 0.85 };

function isFact({ score, cover, isAltered }: Meaning, { isOneWord }: Idea): boolean {
  const least = isAltered ? FACT.coverIfAltered : isOneWord ? FACT.coverByOneWord : 0;
  return score >= FACT.score && cover >= least;
}

/** The text is a part of the author's long description of a thing, and says nothing else. */
function isKeyPart({ facts: { features, isRepeated }, short, isOpen, isStatement }: Idea): boolean {
  const isPure = features.strays === 0 && features.missingDegree === 0 && !isRepeated;
  return !isOpen && !isStatement && short.rule === "incomplete" && isPure && !hasConflict(features);
}

/** The verdict where the author wants an idea. */
export function verdictOnIdea(idea: Idea, weights?: Features): Judgement {
  const { facts, short, guessing, isUnread } = idea;
  const meaning = verdictOn(facts, weights);
  const { score, isSaid, close, rule, isAltered } = meaning;
  const unsure = (judgement: Judgement): Judgement => ({
    ...judgement,
    close: true,
    score: isAccepted(judgement) ? Math.max(score, 0.5) : Math.min(score, 0.45),
  });

  if (rule === "listedWrong") return { verdict: "wrong", close, rule, score };
  if (rule === "contradiction") return unsure(doubt(rule));
  if (isSaid && guessing === "surely") return unsure(doubt("hedge"));
  if (isSaid && isDisputed(facts)) return unsure(doubt("contradiction"));
  if (isSaid && (idea.isOpen || isFact(meaning, idea))) {
    const isMisspelt = idea.isRespelt && !idea.forgives;
    const addsToFact = !idea.isOpen && facts.features.strays > 0;
    const doubts = close || isUnread || addsToFact || isMisspelt || guessing !== undefined;
    return { verdict: "accepted", close: doubts || short.rule === "wrongOrder", rule, score };
  }
  if (isAccepted(short)) return unsure(short);
  if (isKeyPart(idea)) return unsure(accept("mainPart"));
  if (isSaid) return unsure(doubt(isAltered ? "contradiction" : "incomplete"));
  const doubts = close || isUnread || (idea.isSupposed && hasConflict(facts.features));
  const unsaid = doubts ? "otherWords" : "different";
  return { verdict: "wrong", close: doubts, rule: rule === "notSaid" ? unsaid : rule, score };
}
