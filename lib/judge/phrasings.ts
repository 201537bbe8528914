import { cuesIn } from "@/lib/quiz/cues";
import type { Language } from "./languages/language";
import { read } from "./words/read";
import type { Word } from "./words/word";

/** One way of giving a right answer. */
export interface Phrasing {
  written: string;
  words: Word[];
  source: "answer" | "keyword";
  initials: number;
}

/** Longer texts are ignored, since comparing two grows with the square of their length. */
export const MOST_CHARACTERS = 1000;

const MAY_HAVE_PARTS = /[([/,=]| (or|eller) /;
const ASIDE = /(?<=^|\s)[([]([^()[\]]*)[)\]](?=[\s.,;]|$)/g;
const OPTIONAL_ENDING = /(?<=\p{L}{2})\(-?(e?s|[lnst]?e|[enr]|e[nrt]|in)\)/gu;
const EITHER_ARTICLE = /^(le|un|el|der|ein)\/(la|une|una|die|eine)(?= )/;
const INTRODUCED = /^(?:or|accept|also|aka|eller|godta)\s+(.+)/i;
const ACRONYM = /^(\p{Lu}{2,}|Hz|Pa)$/u;
/** A slash between alternatives. One between short words, as in AC/DC or km/h, is not. */
const SLASH = /(?<=\p{L}{2})\s\/\s|(?<=\p{L}{4})\/(?=\p{L}{4})/u;
/** Matches a name and its qualifier, such as "Paris, France", but not a longer list. */
const QUALIFIED = /^([^,&]+), \p{Lu}[^,&]*$/u;
const SOLUTION = /^[a-z] ?= ?(-?[\d.,/]+)$/i;
const FLAT = /^([A-G])([ -]flat|♭|b)$/;
const RELATIVE = /^([^,]+), (?:who|which|som) /;

/** A bit for the first letter. C and k share one (curb, kerb), as do e, oe and ae (oesophagus). */
export function initialOf(text: string): number {
  const isDigraph = text[1] === "e" && (text[0] === "o" || text[0] === "a");
  return 2 << ((isDigraph ? "e" : text[0] === "c" ? "k" : text).charCodeAt(0) % 30);
}

/**
 * A bit for each first letter, and one for all amounts and signs. Words that an allowance could
 * pair always share one, so phrases that share none need no comparing.
 */
export function initialsOf(words: Word[]): number {
  let bits = 0;
  for (const { kind, text, key } of words) {
    if (kind === "article" && key === text) continue;
    if (kind !== "word" && kind !== "link") bits |= 1;
    bits |= initialOf(text) | initialOf(key);
  }
  return bits;
}

function alternativesInAsides(written: string): string[] {
  return [...written.matchAll(ASIDE)].flatMap(([, aside = ""]) =>
    ACRONYM.test(aside) ? aside : (INTRODUCED.exec(aside)?.[1] ?? []),
  );
}

function partsOf(text: string, language: Language, question: string): string[] {
  const [, main] = RELATIVE.exec(text) ?? SOLUTION.exec(text) ?? [];
  if (main) return [main];
  const words = text.split(" ");
  const wantsSeveral =
    (language.wishes.several.test(question) || cuesIn(question)("respectively")) &&
    !/\b(one of|either|en av)\b/i.test(question);
  if (words.some((word) => language.and.has(word)) || wantsSeveral) return [];
  const or = words.find((word, at) => at > 0 && language.or.has(word));
  // "Or" separates alternatives, unless the question asks for a wording: "Trick or treat".
  if (or) return language.wishes.wording.test(question) ? [] : text.split(` ${or} `);
  return SLASH.test(text) ? text.split(SLASH) : (QUALIFIED.exec(text)?.slice(1) ?? []);
}

/** Both genders, where the author wrote "content(e)", "cansado/a" or "le/la professeur". */
export function withOptionalEndings(written: string): string[] {
  const texts = [
    written
      .replace(OPTIONAL_ENDING, "")
      .replace(/o\/a\b/g, "o")
      .replace(EITHER_ARTICLE, "$1"),
    written
      .replace(OPTIONAL_ENDING, "$1")
      .replace(/o\/a\b/g, "a")
      .replace(EITHER_ARTICLE, "$2"),
  ];
  return texts[0] === written ? [] : texts;
}

/** The text and each alternative in it: "pyrite (iron sulfide)", "Holland or Netherlands". */
export function phrasingsOf(
  written: string,
  source: Phrasing["source"],
  language: Language,
  question: string,
): Phrasing[] {
  const phrasingOf = (text: string): Phrasing => {
    const words = read(text, language);
    return { written: text, words, source, initials: initialsOf(words) };
  };
  if (written.length > MOST_CHARACTERS) return [phrasingOf("")];
  // A line or an angle can be named from either end.
  const corners = /^(?:angle |∠)?([A-Z]{2,3})$/.exec(written)?.[1];
  if (corners && cuesIn(question)("geometry"))
    return [written, corners, [...corners].reverse().join("")].map(phrasingOf);
  const flat = FLAT.exec(written);
  if (flat && (flat[2] !== "b" || cuesIn(question)("music")))
    return [written, `${flat[1]}b`, `${flat[1]} flat`].map(phrasingOf);
  if (!MAY_HAVE_PARTS.test(written)) return [phrasingOf(written)];
  const bare = written.replace(ASIDE, "").trim();
  const genders = cuesIn(question)("code") ? [] : withOptionalEndings(bare);
  const texts = new Set([
    // Read as it stands, "content(e)" would be two words, which "contenté" could be taken for.
    ...(genders.length > 0 && written === bare && /\p{L}\(e\)/u.test(bare) ? [] : [written, bare]),
    ...genders,
    ...alternativesInAsides(written),
    ...partsOf(bare, language, question),
  ]);
  return [...texts].map(phrasingOf);
}
