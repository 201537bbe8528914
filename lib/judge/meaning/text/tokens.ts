import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { read } from "@/lib/judge/words/read";
import type { Word } from "@/lib/judge/words/word";

export interface Token {
  written: string;
  /** In lower case, and with its spelling mended. For a number, its value. */
  text: string;
  kind: "word" | "number" | "unit" | "label";
  /** A number's size in the smallest unit of its measure, so that 2 km equals 2000 m. */
  quantity?: string;
  isAfterPause: boolean;
  isAside: boolean;
  isCapital: boolean;
  isMisspelt: boolean;
}

/** Gives the word that a misspelt one was meant to be. */
export type Respell = (word: string) => string | undefined;

const SENTENCE_END = /(?<![\s.]\p{L}\.\p{L})[.!?]+(?:\s+|$|(?=\p{Lu}\p{Ll}))|[\n;•。]/u;
/** The number of an item in a list is not something that the text says. */
const ITEM_MARK =
  /(?<=^|\n)\s*(?:\(?[1-9a-d]\)|[1-9][.:](?=\s|\p{L})|[-*–](?!\d))|(?<=\s)\(?[1-9]\)/gu;
const LONGEST_REWORDED = 3;

/** Up to tenths, no two fractions round to the same percentage. */
const DENOMINATORS = [6, 7, 8, 9, 10];

/** A third is 33%. A decimal is exact, so it is not rounded. */
function shareOf({ key, written }: Word, next: Word | undefined): string | undefined {
  const value = Number(key);
  if (next?.kind === "unit") return next.key === "percent" ? `${value} percent` : undefined;
  const isSimple = DENOMINATORS.some((it) => Math.abs(value * it - Math.round(value * it)) < 1e-9);
  const isFraction = value > 0 && value < 1 && isSimple && !/[.,]/.test(written);
  return isFraction ? `${Math.round(value * 100)} percent` : undefined;
}

function quantityOf(number: Word, next: Word | undefined): string | undefined {
  const share = shareOf(number, next);
  if (share) return share;
  const { measure, size } = next?.unit ?? {};
  return measure && size ? `${(Number(number.key) * size).toPrecision(9)} ${measure}` : undefined;
}

/** A letter that names something, as in "jar B". "A" is one where it cannot be an article. */
function isLabel(word: Word, next: Word | undefined, { grammar, language }: Tongue): boolean {
  // An opening "No, …" answers the question, and denies nothing after it.
  const isReply = word.at === 0 && word.text.length <= 3 && language.truths.has(word.text);
  const standsAlone =
    !next ||
    next.gap === "," ||
    [grammar.openers, grammar.pronouns].some((words) => words.has(next.text));
  if (isReply && standsAlone) return true;
  if (!/^[a-z]$/.test(word.text) || word.text === "i" || word.kind === "unit") return false;
  if (!language.articles.has(word.text) || (word.capital && word.at > 0)) return true;
  if (!next || next.gap === ",") return true;
  return language.and.has(next.text) || grammar.auxiliaries.has(next.text);
}

function tokensOf(sentence: string, tongue: Tongue): Token[] {
  const tokens: Token[] = [];
  const words = read(sentence, tongue.language);
  words.forEach((word, at) => {
    const [before, last, next] = [words[at - 1], tokens.at(-1), words[at + 1]];
    // A short form is read as several words, which all keep its text.
    if (word.key !== word.text && word.text === before?.text && word.kind !== "number") return;
    if (word.kind === "symbol" && !/[+=<>\p{L}-]/u.test(word.text)) return;
    const isInCode = word.kind === "number" || before?.kind === "number";
    if (word.gap === "" && isInCode && last && /^\p{L}/u.test(last.text)) {
      Object.assign(last, { kind: "word", text: last.text + word.text });
      last.written += word.written;
      return;
    }
    const isSmall = tongue.grammar.links.has(word.text) || tongue.grammar.light.has(word.text);
    const isNumber = word.kind === "number" && !isSmall && !tongue.grammar.empty.has(word.text);
    const isCounted = isNumber && (!tongue.grammar.denials.has(word.text) || next?.kind === "unit");
    const kind = isCounted ? "number" : word.kind === "unit" ? "unit" : "word";
    tokens.push({
      written: word.written,
      text: kind !== "word" ? word.key : word.possessive ? withoutS(word, tongue) : word.text,
      kind: isLabel(word, next, tongue) ? "label" : kind,
      quantity: isCounted ? quantityOf(word, next) : kind === "unit" ? last?.quantity : undefined,
      isAfterPause: word.gap === ",",
      isAside: word.bracketed,
      isCapital: word.capital,
      isMisspelt: false,
    });
  });
  return tokens;
}

function withoutS({ text }: Word, { grammar }: Tongue): string {
  return grammar.pronouns.has(text) ? text : text.slice(0, -1);
}

function reworded(tokens: Token[], { grammar, language }: Tongue): Token[] {
  const readAs = (text: string): string | undefined =>
    grammar.rewordings.get(text) ?? language.formulae.get(text);
  const result: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    let length = Math.min(LONGEST_REWORDED, tokens.length - at);
    const join = (key: "text" | "written"): string =>
      tokens
        .slice(at, at + length)
        .map((one) => one[key])
        .join(" ");
    while (length > 0 && !readAs(join("text"))) length -= 1;
    const words = readAs(join("text"))?.split(" ");
    if (!words) result.push(token);
    for (const [place, text] of words?.entries() ?? []) {
      const isAfterPause = place === 0 && token.isAfterPause;
      result.push({ ...token, kind: "word", text, written: join("written"), isAfterPause });
    }
    at += Math.max(length, 1);
  }
  return result;
}

/** Splits a text into sentences of words, with short forms written out. */
export function sentencesOf(text: string, tongue: Tongue, respell?: Respell): Token[][] {
  const mended = (token: Token): Token => {
    const meant = token.kind === "word" ? respell?.(token.text) : undefined;
    return meant ? { ...token, text: meant, isMisspelt: true } : token;
  };
  return text
    .replace(/(?<=\p{L})["”](?=[st]\b)/gu, "'")
    .replace(ITEM_MARK, "\n")
    .split(SENTENCE_END)
    .map((sentence) => reworded(tokensOf(sentence, tongue).map(mended), tongue))
    .filter((tokens) => tokens.length > 0);
}
