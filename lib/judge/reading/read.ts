import type { Language } from "@/lib/judge/languages/language";
import { readAfterNumbers } from "./after-numbers";
import { mayBeNumber, readNumbers } from "./numbers";
import { scan } from "./scan";
import type { Word } from "./word";

const LONGEST_SHORT_FORM = 4;
/** After these, "A" is a note or a blood group. */
const AFTER_LETTER = /^(major|minor|flat|sharp|positive|negative)$/;

const firstWords = new WeakMap<Language, Set<string>>();

/** The words that a short form can begin with. */
function firstWordsOf(language: Language): Set<string> {
  let known = firstWords.get(language);
  if (!known) {
    known = new Set([...language.shortForms.keys()].map((form) => form.split(" ")[0] ?? ""));
    firstWords.set(language, known);
  }
  return known;
}

/** Writes out short forms. Each keeps its own text, so that a literal match can be told apart. */
function writeOut(words: Word[], language: Language): Word[] {
  if (!words.some(({ text }) => firstWordsOf(language).has(text))) return words;
  const read: Word[] = [];
  for (let at = 0, word = words[0]; word; word = words[at]) {
    let length = firstWordsOf(language).has(word.text) ? LONGEST_SHORT_FORM : 0;
    let long: string | undefined;
    for (; length > 0 && word.kind === "word"; length--) {
      const short =
        length === 1
          ? word.text
          : words
              .slice(at, at + length)
              .map(({ text }) => text)
              .join(" ");
      long = language.shortForms.get(short);
      if (long) break;
    }
    if (!long) read.push(word);
    else
      for (const [place, key] of long.split(" ").entries()) {
        const kind = /\d/.test(key) ? "number" : /[+#-]/.test(key) ? "symbol" : "word";
        const text = (length > 1 ? words[at + place]?.text : undefined) ?? word.text;
        read.push({ ...word, kind, key, text, gap: place === 0 ? word.gap : " " });
      }
    at += long ? length : 1;
  }
  return read;
}

/** U.S.A. and a.m. are one word each. J. R. R. is left as initials. */
function joinDotted(written: string): string {
  if (!written.includes(".")) return written;
  return written.replace(
    /\b[a-z](?:\.[a-z]\b)+\.?/gi,
    (letters) => `${letters.replaceAll(".", "")} `,
  );
}

function classify(word: Word, next: Word | undefined, language: Language): void {
  const { key, text } = word;
  // A small word with nothing after it is the answer itself: Vitamin A, Carry On.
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
  const scanned = scan(joinDotted(written), language);
  const hasNumber = scanned.some((word) => mayBeNumber(word, language));
  const words = writeOut(
    hasNumber ? readAfterNumbers(readNumbers(scanned, language), language) : scanned,
    language,
  );
  words.forEach((word, at) => {
    word.at = at;
    classify(word, words[at + 1], language);
  });
  return words;
}
