import { doubt, refuse } from "@/lib/judge/judgements";
import type { Context } from "@/lib/judge/readings/reader";
import type { Asked, Judgement, RefusingRule } from "@/lib/judge/verdict";
import { languageAskedFor } from "@/lib/quiz/named-language";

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
  /** The answer is German, where a noun has a capital. */
  nounCapitals: Stake;
  /** Brackets, quotes and the like, as in a line of code. */
  signs: Stake;
}

const ONLY_SIGNS = /^[^\p{L}\p{N}]+$/u;
const CODE = /\w\(.*\)|\w\[|[<>!=]=|[{}\\]|\w_\w|<\/?\w+>|;$|^\.[a-z]|^[A-Z]['′]$/;
const LOGIC = /\b[A-Z] (AND|OR|XOR) |\bNOT [A-Z]\b/;
/** Pairs of alleles: Bb, AaBb. */
const GENOTYPE = /^(?:([a-z])\1)+$/i;
/** A flash card's prompt, which is too short to be a question: "the school". */
const BARE_PROMPT = /^(?:[^\s?]{1,20}(?: |$)){0,4}$/;

/** Wrong where it surely counts, and close where it may. */
export function atStake(stake: Stake, rule: RefusingRule): Judgement | undefined {
  return stake && (stake === "surely" ? refuse : doubt)(rule);
}

function isAlleles(part: string): boolean {
  const isShort = /^([a-z]{1,2}|([XI][a-z]|Y){2})$/i.test(part);
  return (GENOTYPE.test(part) || isShort) && !/^X[XY]$/.test(part);
}

function capitalsStake({ answer, wrong }: Asked, { says }: Context): Stake {
  if (
    says("genotype") &&
    answer
      .normalize("NFKC")
      .split(/,? (?:and |or )?/)
      .every(isAlleles)
  )
    return "surely";
  const isMixed = GENOTYPE.test(answer) && /[A-Z][a-z]/.test(answer);
  const hasTwin = wrong.some((one) => one !== answer && one.toLowerCase() === answer.toLowerCase());
  // HTML takes no notice of case.
  const isCode = says("code") && (CODE.test(answer) || says("output")) && !answer.startsWith("<");
  const isSymbol = /^[A-Z][A-Za-z]$/.test(answer) && says("chemistry");
  return isMixed || hasTwin || isCode || isSymbol ? "perhaps" : undefined;
}

function signsStake(answer: string, { says }: Context): Stake {
  if (ONLY_SIGNS.test(answer)) return "surely";
  const isCode = CODE.test(answer) && (says("code") || !/ \p{L}{3}/u.test(answer));
  return isCode || (says("code") && says("output")) ? "perhaps" : undefined;
}

export function stakesIn(asked: Asked, context: Context): Stakes {
  const { question, says, language } = context;
  const named = languageAskedFor(question);
  const [isUnknown, isLogic] = [language.tag === "und", LOGIC.test(asked.answer)];
  const isGerman = /^de\b/i.test(named ?? asked.language);
  const isTranslation = named !== undefined || says("translation") || says("meaning");
  // "What is the French for…?" may be asked in a pub, where nobody minds an accent.
  const isPubQuestion = says("plainQuestion") && !isUnknown && !says("translation");
  const wording =
    isTranslation || isLogic || says("rewriting")
      ? isPubQuestion
        ? "perhaps"
        : "surely"
      : undefined;
  return {
    wording,
    isForeign: isUnknown || isLogic || (named !== undefined && named !== language.tag),
    accents:
      wording ?? (isUnknown || says("gap") || BARE_PROMPT.test(question) ? "perhaps" : undefined),
    accentsInNames: isTranslation || isGerman,
    capitals: capitalsStake(asked, context),
    nounCapitals: isGerman && wording === "surely" ? "perhaps" : undefined,
    signs: signsStake(asked.answer, context),
  };
}
