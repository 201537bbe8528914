import type { Language } from "@/lib/judge/languages/language";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { grammarOf } from "@/lib/judge/meaning/tongues/tongue";
import { MOST_CHARACTERS } from "@/lib/judge/phrasings";
import type { Trial } from "@/lib/judge/trial";
import type { Judgement } from "@/lib/judge/verdict";
import { isContent } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

// Everything here goes by small words, capitals and length, so no thesaurus is loaded to find it out.

/** So many words make a sentence, or one fewer where small words join them. */
const LONG_RUN = 4;
const SHORTEST_PHRASE = 3;

/** A capital inside a text shows a name or a title. */
const isPlain = (word: Word): boolean => word.kind === "word" && (!word.capital || word.at === 0);

/** Whether it has a word such as "is", "it" or "because", and says something with it. */
export function isClause(words: Word[], language: Language): boolean {
  const { pronouns, auxiliaries, openers } = grammarOf(language);
  const isGlue = ({ text }: Word): boolean =>
    pronouns.has(text) || auxiliaries.has(text) || openers.has(text);
  const plain = words.filter(isPlain);
  return plain.some(isGlue) && plain.some((word) => word.at > 0 && !isGlue(word));
}

/** "Rome defeated Carthage" tells what happened, though it is nearly all names. */
function isEvent(words: Word[], language: Language): boolean {
  const { pastEnding } = grammarOf(language);
  const telling = words.filter(({ kind }) => kind !== "article");
  return telling.some(
    (word, at) =>
      isPlain(word) &&
      pastEnding?.test(word.text) &&
      telling[at - 1]?.capital &&
      telling[at + 1]?.capital,
  );
}

function isSentence(words: Word[], language: Language): boolean {
  if (isClause(words, language)) return true;
  let [run, isJoined] = [0, false];
  return words.some((word) => {
    const isJoint = language.and.has(word.key) || language.or.has(word.key);
    // The items of a list are short, and are not counted together.
    if ((word.gap === "," || isJoint) && run < SHORTEST_PHRASE) [run, isJoined] = [0, false];
    if (!isJoint && isPlain(word)) run += 1;
    isJoined ||= !isContent(word) && !isJoint && run > 0;
    return run + Number(isJoined) >= LONG_RUN;
  });
}

export function isProperName(word: string, { dictionary }: MarkScheme): boolean {
  return !dictionary?.isWord(word) || (dictionary.isName(word) && !dictionary.isEveryday(word));
}

/** Authors often begin an ordinary word with a capital, so that alone makes no name. */
export function isName(scheme: MarkScheme): boolean {
  return (scheme.phrasings[0]?.words ?? []).some(
    ({ capital, at, text, kind }) =>
      capital && kind === "word" && (at > 0 || isProperName(text, scheme)),
  );
}

/** A flash card may want a sentence in another language without saying so. */
function mayBeTranslation({ answer, dictionary, asked }: Trial): boolean {
  if (!dictionary) return !/[?？؟]/.test(asked.question);
  const unknown = answer.filter(
    (it) => it.kind === "word" && !it.capital && !dictionary.isWord(it.text),
  );
  return 3 * unknown.length >= answer.length;
}

/** In a translation, a quotation, a value or a line of code, no other words will do. */
export function hasMeaning(trial: Trial): boolean {
  const { asked, scheme, text } = trial;
  const { inference, stakes, context } = scheme;
  const isRead = inference && (asked.markAs !== undefined || inference.reading !== "list");
  if (isRead || text.length > MOST_CHARACTERS) return false;
  if (stakes.wording || stakes.signs || stakes.capitals) return false;
  if (context.says("explanation")) return true;
  return (
    !context.says("quotation") &&
    !context.says("initials") &&
    !trial.question.wants("order") &&
    !mayBeTranslation(trial)
  );
}

/** Whether the author wants an idea, which can be put in many ways, and not a name or a term. */
export function wantsIdea(trial: Trial): boolean {
  const { scheme, answer, typed, language } = trial;
  const isOpen = scheme.context.says("explanation");
  if (scheme.inference) return (isOpen ? isSentence : isClause)(answer, language);
  const ways = scheme.phrasings.map(({ words }) => words);
  if (ways.some((words) => isSentence(words, language) || isEvent(words, language))) return true;
  // "Foxes eat rabbits" and "a red giant" look alike, until the question or the text tells them apart.
  const isPhrase = isOpen
    ? ways.some(({ length }) => length >= SHORTEST_PHRASE)
    : answer.filter(isPlain).length >= SHORTEST_PHRASE;
  const isTold = isSentence(typed, language) && (isOpen || ownWordsIn(trial).length > 1);
  const signs = [isOpen, isPhrase, isTold || (isPhrase && scheme.asked.answer.endsWith("."))];
  return signs.filter(Boolean).length > 1 && !isName(scheme);
}

/** The typed words that are neither small nor the question's. */
export function ownWordsIn({ typed, language, question }: Trial): Word[] {
  const isSmall = (word: Word): boolean =>
    !isContent(word) || language.fillers.has(word.key) || language.negations.has(word.key);
  return typed.filter((word) => !isSmall(word) && !question.gives(word));
}

/** The refusals of the rules for short answers that a reading of the whole text may better. */
const OF_MORE_WORDS = ["saysMore", "contradiction", "otherWords", "hedge"];

/** Whether a short answer may stand among more words. A plainly wrong one is not worth reading. */
export function mayHoldTerm(trial: Trial, short: Judgement): boolean {
  const { typed, language, scheme } = trial;
  if (typed.length < SHORTEST_PHRASE || scheme.inference) return false;
  const isValue = (word: Word): boolean =>
    isContent(word) &&
    (word.kind !== "word" || word.text.length < 2 || language.truths.has(word.text));
  if (trial.answer.some(isValue)) return false;
  const isWhole = scheme.phrasings.some(({ words }) =>
    words.every(({ key, kind }) => kind === "article" || typed.some((it) => it.key === key)),
  );
  if (isWhole) return OF_MORE_WORDS.includes(short.rule) && (short.close || short.rule === "hedge");
  const isLong = ownWordsIn(trial).length >= SHORTEST_PHRASE && isSentence(typed, language);
  return (
    isLong && (short.rule === "different" || OF_MORE_WORDS.includes(short.rule)) && !isName(scheme)
  );
}
