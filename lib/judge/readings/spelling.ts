import { accept, doubt, refuse } from "@/lib/judge/judgements";
import { withOptionalEndings } from "@/lib/judge/phrasings";
import type { Judgement } from "@/lib/judge/verdict";
import { plainLetters, withoutUmlauts } from "@/lib/judge/words/letters";
import { foldText, tidyLine } from "@/lib/quiz/text";
import { holdsWords } from "@/lib/quiz/whole-words";
import { factsIf } from "./reader";
import type { Context, Reader } from "./reader";

/** What may come before an inflected word: "I caught", "nous finissons", "the best". */
const SUBJECT =
  /^(?:j['’]|(?:the|der|die|das|les?|la|l[ao]s|el|å|flere|i|you|s?he|we|they|jeg|du|han|hun|vi|de|je|tu|ils?|elles?|nous|vous|ich|er|sie|wir|ihr|yo|tú|él|ella|nosotros|ellos) )/i;

const QUOTED = /(?<!\p{L})'([\p{L} ]+)'(?!\p{L})/gu;
const OPTIONAL_WORD = /^\((\p{L}+)\) /u;

/** One way of typing each sign, since a phone chooses the quotes and dashes. */
function asKeyed(text: string): string {
  return tidyLine(text)
    .normalize("NFC")
    .replace(/[‘’‚‛ʼ´`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/(?<=^| )'(.+?[,.!?])'(?= |$)/g, '"$1"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/(?<=\b(?:[cdjlmnst]|qu)') (?=\p{L})|(?<=[,;:¿¡]) | (?=[,;:.!?])/giu, "");
}

const lower = (text: string): string => text.toLowerCase();
const withoutStops = (text: string): string =>
  text
    .replace(/[,;:.!?¿¡"]+/g, " ")
    .replace(/ +/g, " ")
    .trim();
const withoutApostrophes = (text: string): string => text.replaceAll("'", "");
const lettersOnly = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** A word may be spelled out: c-a-t. */
function withoutLetterGaps(text: string): string {
  return /^\p{L}([-, ]+\p{L}){2,}\.?$/u.test(text) ? lettersOnly(text) : text;
}

/** A capital that only opens the answer may be the author's habit, unless the word is a name. */
function byCapitals(answer: string, typed: string, context: Context): Judgement | undefined {
  const { says, isSettled, question } = context;
  // A text whose capitals are to be corrected can also get too many.
  const isRecased =
    isCorrection(answer, question) && !lettersOnly(question).endsWith(lettersOnly(answer));
  if (says("capitals") || isRecased || context.form === "asWritten")
    return answer === typed ? undefined : refuse("capitals");
  const lacking = [...answer].flatMap((letter, at) =>
    letter !== lower(letter) && typed[at] !== letter ? at : [],
  );
  if (lacking.length === 0) return undefined;
  const first = lower(/\p{L}+/u.exec(answer)?.[0] ?? "");
  const dictionary = context.dictionary();
  const isName =
    dictionary?.isName(first) && !(answer.includes(" ") && dictionary.isEveryday(first));
  const isHabit = lacking.join() === String(answer.search(/\p{L}/u)) && first !== "i" && !isName;
  if (!isHabit || /\b(punctuate|punctuation)/i.test(question)) return refuse("capitals");
  return isSettled || !dictionary ? doubt("capitals") : undefined;
}

function compare(written: string, text: string, context: Context): Judgement | undefined {
  const isPunctuated = context.says("punctuation") || isCorrection(written, context.question);
  // A closing full stop is wanted only where the question is about it.
  const keepsEnd = /punctuat|full stop|punktum|tegnsetting/i.test(context.question);
  const [answer = "", typed = ""] = [written, text].map((one) =>
    isPunctuated ? asKeyed(one).replace(keepsEnd ? "" : /\.$/, "") : withoutStops(asKeyed(one)),
  );
  const differsOnlyIn = (without: (one: string) => string): boolean =>
    without(lower(answer)) === without(lower(typed));
  if (differsOnlyIn(String)) return byCapitals(answer, typed, context) ?? accept("punctuation");
  if (differsOnlyIn(withoutApostrophes)) return refuse("apostrophe");
  if (differsOnlyIn((one) => plainLetters(one, ""))) return refuse("accent");
  if (differsOnlyIn((one) => one.replaceAll("-", " ")))
    return (context.says("hyphen") ? refuse : doubt)("signs");
  if (differsOnlyIn(lettersOnly)) return refuse("signs");
  return undefined;
}

/** Whether the question holds the answer's own letters, but with other capitals or punctuation. */
function isCorrection(answer: string, question: string): boolean {
  const count = answer.split(" ").length;
  if (count < 2 || !question.includes(":")) return false;
  const letters = lettersOnly(lower(answer));
  // Two words may just be the last of the choices that the question offers.
  const isGiven =
    count > 2
      ? lettersOnly(lower(question)).endsWith(letters)
      : lettersOnly(lower(question.slice(question.lastIndexOf(":")))) === letters;
  return isGiven && !asKeyed(question).includes(asKeyed(answer));
}

/** Whether only words that the question gives were left out: "walked" for "I walked home". */
function isNewPart(answer: string, typed: string, question: string): boolean {
  // In "a or an" the question offers words, and does not give them.
  const offerless = question.replace(/\ba['"’”]? or ['"‘“]?an\b/i, "");
  const [whole = [], part = [], given = []] = [answer, typed, offerless].map((text) =>
    withoutStops(asKeyed(lower(text)).replace(QUOTED, "$1")).split(" "),
  );
  const fresh = whole.filter((word) => !given.includes(word));
  return (
    fresh.length > 0 &&
    fresh.every((word) => part.includes(word)) &&
    ` ${whole.join(" ")} `.includes(` ${part.join(" ")} `)
  );
}

/** Every letter, accent and apostrophe, and each capital that the answer has. */
export const readSpelling: Reader = (answer, context) => {
  const { says, isSettled, question } = context;
  // "Affect or effect? It had no ___."
  const isChoice =
    says("gap") &&
    / (or|eller|oder|ou) |\//.test(question) &&
    holdsWords(foldText(question), foldText(answer));
  const isAsked =
    isChoice ||
    isCorrection(answer, question) ||
    (["spelling", "inflection", "punctuation", "capitals"] as const).some(says);
  // Several forms of a word are a list: "better, best".
  const isList = says("inflection") && says("parts") && answer.includes(", ");
  if (
    !isSettled &&
    (!isAsked || isList || !/\p{L}/u.test(answer) || says("chemistry") || says("yesOrNo"))
  )
    return undefined;
  const spellings = [
    answer,
    ...withOptionalEndings(answer),
    ...["", "$1 "].map((kept) => answer.replace(OPTIONAL_WORD, kept)),
    context.language.tag === "und" && !says("spelling") ? withoutUmlauts(answer) : answer,
    says("punctuation") ? answer.replace(/^the /, "") : answer,
    ...(/^\S+( or | ?\/ ?)\S+$/.test(answer) ? answer.split(/ or | ?\/ ?/) : []),
  ];
  return {
    isStrict: true,
    form: context.form ?? "any",
    judge(text) {
      const texts = [
        text,
        says("inflection") ? text.replace(SUBJECT, "") : withoutLetterGaps(text),
      ];
      const judgements = spellings.flatMap((spelling) =>
        texts.flatMap((one) => compare(spelling, one, context) ?? []),
      );
      const judgement = judgements.find(({ verdict }) => verdict !== "wrong") ?? judgements[0];
      if (judgement) return judgement;
      // With more words than the answer, it may be the answer in a sentence.
      const isLonger = text.split(" ").length > answer.split(" ").length;
      if (isLonger && lower(asKeyed(text)).includes(lower(asKeyed(answer)))) return undefined;
      const asWords = context.judge({ markAs: "words" }, text);
      if (asWords.verdict === "wrong" && !asWords.close && !isNewPart(answer, text, question))
        return asWords;
      if (isNewPart(answer, text, question)) return accept("givenWord");
      // "I've eaten" fills the gap in "I ___" with "have eaten".
      const isContracted = says("gap") && /^\p{L}+'(ve|ll|re|[dms]) /u.test(asKeyed(text));
      return isContracted ? doubt("otherNotation") : refuse("misspelt");
    },
    isHeldIn: (text) => holdsWords(foldText(text), foldText(answer)),
    facts: () =>
      factsIf({
        letters: true,
        capitals: /\p{Lu}/u.test(answer) || context.form === "asWritten",
        punctuation: says("punctuation"),
      }),
    samples: () => [
      answer.charAt(0).toUpperCase() + answer.slice(1),
      lower(answer),
      withoutApostrophes(plainLetters(answer, "")),
      answer.replace(/(\p{L})\1|(?<=.)[aeiou](?=.)/u, "$1"),
    ],
  };
};
