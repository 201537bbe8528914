import type { Language } from "@/lib/judge/languages/language";
import { readAfterNumbers } from "./after-numbers";
import { isMadeOfNumerals, readNumbers } from "./numbers";
import { scan } from "./scan";
import type { Word } from "./word";

const LONGEST_SHORT_FORM = 4;
/** Before these words, "A" is a musical note or a blood group, not an article. */
const AFTER_LETTER = /^(major|minor|flat|sharp|positive|negative)$/;

/** Kinds of word that need more work to read. Any other word is taken as it stands. */
type Special = "number" | "shortForm" | "small";

const specials = new WeakMap<Language, Map<string, Special>>();

function specialWordsOf(language: Language): Map<string, Special> {
  const known = specials.get(language);
  if (known) return known;
  const { articles, links, and, or, months, decades, shortForms, cardinals, ordinals, fractions } =
    language;
  const marked = (special: Special, words: string[]): [string, Special][] =>
    words.map((word) => [word, special]);
  const found = new Map([
    ...marked("small", [
      ...articles,
      ...links,
      ...and,
      ...or,
      ...months.keys(),
      ...decades.keys(),
      "no",
    ]),
    ...marked(
      "shortForm",
      [...shortForms.keys()].map((form) => form.split(" ")[0] ?? ""),
    ),
    ...marked("number", [...cardinals.keys(), ...ordinals.keys(), ...fractions.keys()]),
  ]);
  specials.set(language, found);
  return found;
}

/** Writes out short forms. Each keeps its own text, so that a literal match can be told apart. */
function writeOut(words: Word[], language: Language): Word[] {
  const read: Word[] = [];
  for (let at = 0, word = words[0]; word; word = words[at]) {
    let length =
      specialWordsOf(language).get(word.text) === "shortForm"
        ? Math.min(LONGEST_SHORT_FORM, words.length - at)
        : 0;
    let long: string | undefined;
    for (; length > 0 && word.kind === "word"; length--) {
      const short =
        length === 1
          ? word.text
          : words
              .slice(at, at + length)
              .map(({ text }) => text)
              .join(" ");
      const isLast = at > 0 && at + length === words.length;
      long = (isLast && language.shortForms.get(`${short}.`)) || language.shortForms.get(short);
      if (long) break;
    }
    if (!long) read.push(word);
    else
      for (const [place, key] of long.split(" ").entries()) {
        const kind = /\d/.test(key) ? "number" : /[+#^=-]/.test(key) ? "symbol" : "word";
        const text = (length > 1 ? words[at + place]?.text : undefined) ?? word.text;
        read.push({ ...word, kind, key, text, gap: place === 0 ? word.gap : " " });
      }
    at += long ? length : 1;
  }
  return read;
}

/** U.S.A. and a.m. are one word each, but initials before a name are not. */
function joinDotted(written: string): string {
  if (!written.includes(".")) return written;
  return written.replace(/\b[a-z](?:\.[a-z]\b)+\.?/gi, (letters, at: number) =>
    /^ ?\p{Lu}\p{Ll}/u.test(written.slice(at + letters.length))
      ? letters
      : `${letters.replaceAll(".", "")} `,
  );
}

/** A keyboard has no ♭, so people write Bb major. */
function withFlats(written: string): string {
  return written.replace(/\b([a-g])b(?= m(?:aj|in))/gi, "$1 flat");
}

/** Mends "3 / 4", "don 't" and "don`t". */
function closeGaps(written: string): string {
  return written
    .replace(/(?<=\d) ?(\/) ?(?=\d)|(?<=n) (')(?=t\b)/g, "$1$2")
    .replace(/(?<=[a-z])`(?=[a-z])/gi, "'");
}

function classify(word: Word, next: Word | undefined, language: Language): void {
  const { key, text } = word;
  // A small word with nothing after it is part of the answer: Vitamin A, Carry On.
  const leadsOn = next !== undefined && next.gap !== ",";
  if (language.articles.has(text) && leadsOn) {
    if (word.kind === "number" && next.kind === "unit") return;
    const isLetter =
      text.length === 1 &&
      (next.gap === "" ||
        next.kind === "symbol" ||
        language.and.has(next.text) ||
        AFTER_LETTER.test(next.text));
    if (!isLetter) word.kind = "article";
  } else if (word.kind !== "word") return;
  else if (leadsOn && (language.links.has(key) || language.and.has(key) || language.or.has(key)))
    word.kind = "link";
  else if (language.months.has(key))
    Object.assign(word, { kind: "month", key: `month ${language.months.get(key)}` });
  else if (language.decades.has(key))
    Object.assign(word, { kind: "number", key: `${language.decades.get(key)}s` });
  else if (key === "no" && next?.kind === "number") word.key = "number";
}

/** Reads a text as the words that the rules compare. */
export function read(written: string, language: Language): Word[] {
  let words = scan(joinDotted(closeGaps(withFlats(written))), language);
  const specialWords = specialWordsOf(language);
  let hasNumber = false;
  let hasShortForm = false;
  for (const { kind, text } of words) {
    const special = specialWords.get(text);
    hasShortForm ||= special === "shortForm";
    hasNumber ||= special === "number" || kind === "number" || isMadeOfNumerals(text, language);
  }
  if (hasNumber) words = readAfterNumbers(readNumbers(words, language), language);
  if (hasShortForm) words = writeOut(words, language);
  words.forEach((word, at) => {
    word.at = at;
    if (specialWords.has(word.text)) classify(word, words[at + 1], language);
  });
  return words;
}
