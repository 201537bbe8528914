import { languageAskedFor } from "@/lib/quiz/named-language";
import type { Context } from "./readings/reader";
import type { Asked } from "./verdict";

/** How sure it is that something is the point of the question. */
export type Stake = "surely" | "perhaps" | undefined;

/** What the question may be about, among the things that the allowances look past. */
export interface Stakes {
  /** The words themselves, with their endings, as in a translation. */
  wording: Stake;
  /** The answer is in a language whose small words the judge does not know. */
  isForeign: boolean;
  accents: Stake;
  /** Accents count in names too, and not only in ordinary words. */
  accentsInNames: boolean;
  capitals: Stake;
  /** Brackets, quotes and the like, as in a line of code. */
  signs: Stake;
}

const ONLY_SIGNS = /^[^\p{L}\p{N}]+$/u;
const CODE = /\w\(.*\)|\w\[|[<>!=]=|[{}\\]|\w_\w|<\/?\w+>|;$/;
/** Pairs of alleles: Bb, AaBb. */
const GENOTYPE = /^(?:([a-z])\1)+$/i;
/** A flash card's prompt, which is too short to be a question: "the school". */
const BARE_PROMPT = /^(?:[^\s?]+ ?){0,4}$/;

function capitalsStake({ answer, wrong }: Asked, { says }: Context): Stake {
  const isAlleles = (part: string): boolean =>
    (GENOTYPE.test(part) || /^[a-z]{1,2}$/i.test(part)) && !/^X[XY]$/.test(part);
  if (says("genotype") && answer.split(/,? (?:and |or )?/).every(isAlleles)) return "surely";
  const isMixed = GENOTYPE.test(answer) && /[A-Z][a-z]/.test(answer);
  const hasTwin = wrong.some((one) => one !== answer && one.toLowerCase() === answer.toLowerCase());
  return isMixed || hasTwin || (says("code") && CODE.test(answer) && !answer.startsWith("<"))
    ? "perhaps"
    : undefined;
}

export function stakesIn(asked: Asked, context: Context): Stakes {
  const { question, says, language } = context;
  const named = languageAskedFor(question);
  const isUnknown = language.tag === "und";
  const isTranslation = named !== undefined || says("translation") || says("meaning");
  // "What is the French for…?" may be asked in a pub, where nobody minds an accent.
  const isPubQuestion = says("plainQuestion") && !isUnknown && !says("translation");
  const wording = isTranslation ? (isPubQuestion ? "perhaps" : "surely") : undefined;
  const mayBeVocabulary = isUnknown || (question.length < 40 && BARE_PROMPT.test(question));
  return {
    wording,
    isForeign: isUnknown || (named !== undefined && named !== language.tag),
    accents: wording ?? (mayBeVocabulary ? "perhaps" : undefined),
    accentsInNames: isTranslation || /^de\b/i.test(asked.language),
    capitals: capitalsStake(asked, context),
    signs: ONLY_SIGNS.test(asked.answer)
      ? "surely"
      : CODE.test(asked.answer) && (says("code") || !/ \p{L}{3}/u.test(asked.answer))
        ? "perhaps"
        : undefined,
  };
}
