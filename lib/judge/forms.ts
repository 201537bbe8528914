import type { Language, Wish } from "./languages/language";
import { read } from "./reading/read";
import type { Word } from "./reading/word";

/** One way of giving a right answer. */
export interface Form {
  words: Word[];
  source: "answer" | "keyword";
  initials: number;
}

const MAY_HAVE_PARTS = /[([/,=]| (or|eller) /;
const ASIDE = /(?<=^|\s)[([]([^()[\]]*)[)\]](?=[\s.,;]|$)/g;
const INTRODUCED = /^(?:or|accept|also|aka|eller|godta)\s+(.+)/i;
const ACRONYM = /^\p{Lu}{2,}$/u;
/** AC/DC and km/h are single things. */
const SLASH = /(?<=\p{L}{2})\s\/\s|(?<=\p{L}{4})\/(?=\p{L}{4})/u;
/** "Paris, France", but not a longer list. */
const QUALIFIED = /^([^,&]+), \p{Lu}[^,&]*$/u;
const SOLUTION = /^[a-z] ?= ?(-?[\d.,/]+)$/i;
const RELATIVE = /^([^,]+), (?:who|which|som) /;

/**
 * A bit for each first letter, and one for all amounts and signs. Words that an allowance could
 * pair always share one, so phrases that share none need no comparing.
 */
export function initialsOf(words: Word[]): number {
  let bits = 0;
  for (const { kind, text, key } of words) {
    if (kind === "article" && key === text) continue;
    if (kind !== "word" && kind !== "link") bits |= 1;
    // K stands in for C: kerb, curb.
    for (const letter of [text[0], key[0]])
      bits |= 2 << ((letter === "c" ? "k" : (letter ?? "")).charCodeAt(0) % 30);
  }
  return bits;
}

type Wants = (wish: Wish) => boolean;

function alternativesInAsides(written: string): string[] {
  return [...written.matchAll(ASIDE)].flatMap(([, aside = ""]) =>
    ACRONYM.test(aside) ? aside : (INTRODUCED.exec(aside)?.[1] ?? []),
  );
}

function partsOf(text: string, language: Language, wants: Wants): string[] {
  const [, main] = RELATIVE.exec(text) ?? SOLUTION.exec(text) ?? [];
  if (main) return [main];
  const words = text.split(" ");
  if (words.some((word) => language.and.has(word)) || wants("several")) return [];
  const or = words.find((word, at) => at > 0 && language.or.has(word));
  // "Trick or treat" is one answer to a question that asks what is said.
  if (or) return wants("wording") ? [] : text.split(` ${or} `);
  return SLASH.test(text) ? text.split(SLASH) : (QUALIFIED.exec(text)?.slice(1) ?? []);
}

/** The text itself, then all that "pyrite (iron sulfide)", "Holland or Netherlands" or "Nairobi, Kenya" allows. */
export function formsOf(
  written: string,
  source: Form["source"],
  language: Language,
  wants: Wants,
): Form[] {
  const formOf = (text: string): Form => {
    const words = read(text, language);
    return { words, source, initials: initialsOf(words) };
  };
  if (!MAY_HAVE_PARTS.test(written)) return [formOf(written)];
  const bare = written.replace(ASIDE, "").trim();
  const texts = new Set([
    written,
    bare,
    ...alternativesInAsides(written),
    ...partsOf(bare, language, wants),
  ]);
  return [...texts].map(formOf);
}
