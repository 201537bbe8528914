import { bestOf } from "@/lib/formats/counting";
import { foldText } from "@/lib/quiz/text";
import { asLatin, indexOfLetter, LETTER } from "./labels";
import { LABEL_SHIFT, MARKS } from "./line";
import type { Option } from "./options";
import { ANSWER } from "./words";

/** A letter or number (group 1), and whatever follows it (group 2). */
const NAMED = new RegExp(
  `^(?:option |alternativ |letra )?[(\\[]?(iv|vi?|i{2,3}|${LETTER}|\\d)(?:\\.?[)\\]]|[.:,](?!\\d)| [-–—]|(?= \\()|$)(.*)$`,
  "isu",
);
const AND = "(?:(?:and|or|og|eller|und|y|et|dan|và|и) )";
/** The second letter in "(a) and (c)" or "A. Oslo, C. Rome". */
const ANOTHER = new RegExp(`^[,;&/ ]{0,3}${AND}?[(\\[]?(${LETTER})(?:[)\\]]|\\.(?: |$)|$)`, "iu");
/** What is said before or after a letter: "The answer is B ✅". */
const PADDING = new RegExp(`^${ANSWER} is:? | ?\\p{Extended_Pictographic}\\ufe0f?$`, "giu");
const SEVERAL = new RegExp(
  `^(?:${LETTER}|\\d)(?:[,;&/ 、，]{1,3}${AND}?(?:${LETTER}|\\d)){1,9}\\.?$`,
  "iu",
);

export interface Named {
  right: Option[];
  note?: string;
  /** Its letter and its words name different options, or two options have its letter. */
  isTorn?: boolean;
  /** It named an option by its place in the list, so it matters what the first is called. */
  isCounted?: boolean;
}

const bare = (text: string): string => foldText(text).replace(/^[`"]|[`".]{1,2}$/g, "");
const signOf = ({ label }: Option): string =>
  /[\p{L}\p{N}]+(?=[^\p{L}\p{N}]*$)/u.exec(label)?.[0].toLowerCase() ?? "";

function withLabel(label: string, options: Option[], base: number): Option[] {
  const small = label.toLowerCase();
  const own = options.filter((option) => signOf(option) === small);
  if (own.length > 0) return own;
  const alike = options.filter((option) => asLatin(signOf(option)) === asLatin(small));
  if (alike.length > 0) return alike;
  const index = /\d/.test(label) ? Number(label) - base : indexOfLetter(label);
  return options.filter((option) => option.index === index).slice(0, 1);
}

/** The options named by a key such as "B", "b) Rome", "Rome" or "A, C", and any note after it. */
export function optionsNamed(said: string, options: Option[], base: number): Named {
  const key = options.some(({ text }) => text === said) ? said : said.replace(PADDING, "");
  const reading = (words: string): Option | undefined =>
    options.find(({ text }) => text === words) ??
    options.find(({ text }) => bare(text) === bare(words));
  const written = reading(key);
  const [, label = "", after = ""] = NAMED.exec(key) ?? /^([A-Hb-h]) (.+)$/s.exec(key) ?? [];
  const labelled = label ? withLabel(label, options, base) : [];
  const [first] = labelled;
  // "B" names option B even if another option reads "B". "2" is a label only if options use digits.
  const isOwnLabel = !!first && signOf(first) === label.toLowerCase();
  if (written && !(isOwnLabel && !after)) return { right: [written] };
  if (SEVERAL.test(key) || /^[A-E]{2,4}$/.test(key)) {
    const labels = Array.from(key.replace(new RegExp(`${AND}|[,;&/. 、，]`, "giu"), ""));
    return { right: labels.flatMap((each) => withLabel(each, options, base)) };
  }
  const rest = after.replace(/^[\s.:–—-]+/, "").trim();
  const repeated = reading(rest.replace(/^\((.*)\)$/, "$1"));
  // "A bird" begins with a word, unless the rest is an option.
  if (first && (NAMED.test(key) || repeated)) {
    const beyond = rest.startsWith(first.text) ? rest.slice(first.text.length) : rest;
    const another = repeated ? undefined : ANOTHER.exec(beyond)?.[1];
    const [second] = another ? withLabel(another, options, base) : [];
    if (second && second !== first) return { right: [first, second] };
    const isTorn =
      labelled.length > 1 ||
      (!!repeated && repeated.text !== first.text) ||
      (!!written && written !== first && /\d/.test(label));
    return {
      right: [first],
      note: repeated ? "" : rest,
      isTorn,
      isCounted: !isOwnLabel && /\d/.test(label),
    };
  }
  const truth = options.filter(({ text }) => /^[tf]$/i.test(key) && bare(text)[0] === bare(key));
  if (truth.length === 1) return { right: truth };
  const [, words = "", note] = /^(.+?)(?: [-–—] | \(|[.,;] )(.+)$/s.exec(key.slice(0, 3000)) ?? [];
  const explained = reading(words);
  return explained
    ? { right: [explained], note: note?.replace(/\)$/, "") }
    : { right: [], isCounted: /^\d$/.test(key) };
}

const MASKS = Object.values(MARKS).flatMap((mark) => [
  mark | (mark << LABEL_SHIFT),
  mark,
  mark << LABEL_SHIFT,
]);

/** The formatting that singles out an option in the most questions, and in what share of them. */
export function tellingMark(questions: Option[][]): { mark: number; share: number } {
  const formatted = questions.filter((options) => options.some(({ marks }) => marks));
  const singled = (mask: number): number =>
    formatted.filter((options) => options.filter(({ marks }) => marks & mask).length === 1).length;
  const best = bestOf(MASKS, singled) ?? 0;
  const share = singled(best) / Math.max(1, questions.length);
  // Nobody highlights by accident, but a stray bold or italic option proves nothing.
  if (best & MARKS.highlight && share > 0) return { mark: best, share: 1 };
  return share >= 0.25 ? { mark: best, share } : { mark: 0, share: 0 };
}
