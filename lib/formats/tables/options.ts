import { bestOf, shareOf } from "@/lib/formats/counting";
import { KEY_STYLES } from "@/lib/authoring/import/roles";
import type { KeyStyle } from "@/lib/authoring/import/roles";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText } from "@/lib/quiz/text";
import { bracketedEntries } from "./lists";

/** A row's options, blank ones included since they hold a place, and the cell that names one. */
export interface Keyed {
  key: string;
  options: string[];
  /** The headings of the options' columns, since a key may name an option by its heading. */
  headings?: string[];
}

const ALPHABETS = ["abcdefghijk", "абвгде", "αβγδε", "أبجد", "אבגד", "กขคง"];
const LABEL =
  /^(?:(?:option|opt|answer|ans|choice|alternativ[ae]?|svar|letra)[ _:]{0,2})?\(?(\p{L}|\d\d?)(?:[.,]0+)?(?:e\+00)?[.)]?$/iu;
export const LABELLED = /^\(?(\p{L}|\d)(?:[.):]\s|\)|\s[-–]\s)\s*(?=\S)/u;
const NAMES_OTHERS = /\b[A-E](,| (and|or|og|eller|und|et|y|e|&)) [A-E]\b/;
const SAID_RIGHT =
  "correct[aeo]?|true|right|riktig|rett|sann|sant|rätt|wahr|richtig|vrai|juste|verdader[oa]|verdadeir[oa]|corret[ao]|vero|waar|goed|верно";
const SAID_WRONG =
  "incorrect[aeo]?|false|wrong|feil|galt?|usann|usant|fel|falsch|faux|fals[oa]|incorret[ao]|errad[ao]|onwaar|fout|неверно";
const STAR = new RegExp(
  String.raw`^(?:[*✓✔✅]|\[x\]) ?(?=[^*\s])|(?<=[^*\s]) ?(?:[*✓✔✅]|(?<= )[([](?:${SAID_RIGHT})[)\]]|\((?:correct|riktig)\))$`,
  "i",
);
const CROSS = new RegExp(
  String.raw`^(?:[✗✘❌]|\[ \]) ?(?=\S)|(?<=\S)(?: ?[✗✘❌]| [([](?:${SAID_WRONG})[)\]])$`,
  "i",
);

const YES = /^(1|x|\*|✓|✔|y|yes|t|true|correct|right|ja|sann|riktig|wahr|vrai|oui|s[ií]m?|100%?)$/i;
const NO = /^(|0|-|n|no|f|false|incorrect|wrong|nei|usann|feil|nein|falsch|faux|non|não|0%)$/i;

export const isTick = (cell: string): boolean => YES.test(cell);
export const isYesOrNo = (cell: string): boolean => YES.test(cell) || NO.test(cell);

/** Which option the key names when read in this style, if any. */
export function optionNamed(keyed: Keyed, style: KeyStyle): number | undefined {
  const index = style === "text" ? indexOfText(keyed) : indexOfLabel(keyed, style);
  return keyed.options[index] ? index : undefined;
}

function indexOfText({ key, options }: Keyed): number {
  if (options.includes(key)) return options.indexOf(key);
  const folded = (text: string): string => foldText(text).replace(/(?<=\p{L})\.$/u, "");
  const unlabelled = (text: string): string => folded(text.replace(LABELLED, ""));
  const index = options.map(folded).indexOf(folded(key));
  if (index >= 0) return index;
  // "B) Mars" names Mars, and the other way round, but "J. Smith" does not name "A. Smith".
  return LABELLED.test(key)
    ? options.map(folded).indexOf(unlabelled(key))
    : options.map(unlabelled).indexOf(folded(key));
}

function indexOfLabel({ key, headings = [] }: Keyed, style: KeyStyle): number {
  const label = LABEL.exec(key.normalize("NFKC"))?.[1]?.toLowerCase();
  if (style !== "letter") return Number(label) - (style === "fromOne" ? 1 : 0);
  if (label === undefined) return headings.map(foldText).indexOf(foldText(key));
  return ALPHABETS.find((letters) => letters.includes(label))?.indexOf(label) ?? -1;
}

/** The options named by a key such as "B", "1,3", "AC" or `["Mars"]`. Empty if any is unknown. */
export function optionsNamed(keyed: Keyed, style: KeyStyle): number[] {
  const one = optionNamed(keyed, style);
  if (one !== undefined) return [one];
  const keys = keysIn(keyed.key, style);
  if (keys.length > LIMITS.wrongAnswers + 1) return [];
  const named = keys.flatMap((key) => optionNamed({ ...keyed, key: key.trim() }, style) ?? []);
  return named.length === keys.length ? [...new Set(named)] : [];
}

function keysIn(key: string, style: KeyStyle): string[] {
  const bracketed = bracketedEntries(key);
  if (bracketed) return bracketed;
  if (style === "text") return key.split(/[|;\n]/.test(key) ? /[|;\n]/ : ",", 100);
  if (style === "letter" && /^[A-H]{2,8}$/.test(key)) return Array.from(key);
  // Where the comma is the decimal mark, a spreadsheet stores "1,3" as 1.3.
  return key.split(/[,;|&+/.\s]+/, 100).filter((part) => !/^(|and|og)$/.test(part));
}

export function shareNamed(rows: Keyed[], style: KeyStyle): number {
  return shareOf(rows, (row) => optionsNamed(row, style).length > 0);
}

/** Decides for the whole column, since in one row "2" may be the second option or the answer 2. */
export function keyStyleOf(rows: Keyed[], favoured?: KeyStyle): KeyStyle {
  const styles = favoured ? [favoured, ...KEY_STYLES] : KEY_STYLES;
  return bestOf(styles, (style) => shareNamed(rows, style)) ?? "text";
}

/**
 * The options that are marked as right, or else the only one that is not marked as wrong. If all are
 * marked, the mark is part of them.
 */
export function starredIn(options: string[]): number[] {
  const placesOf = (passes: (option: string) => boolean): number[] =>
    options.flatMap((option, index) => (option && passes(option) ? index : []));
  const count = options.filter(Boolean).length;
  const starred = placesOf((option) => STAR.test(option));
  if (starred.length > 0) return starred.length < count ? starred : [];
  const uncrossed = placesOf((option) => !CROSS.test(option));
  return uncrossed.length === 1 && count > 1 ? uncrossed : [];
}

export function withoutStar(option: string): string {
  return option.replace(STAR, "").replace(CROSS, "");
}

/** Removes labels such as the "B)" of "B) Mars", unless an option such as "A and C" needs them. */
export function withoutLabels(options: string[]): string[] {
  const isInTurn = (option: string, index: number): boolean => {
    const label = LABELLED.exec(option)?.[1]?.toLowerCase();
    return (
      !option ||
      label === String(index + 1) ||
      ALPHABETS.some((all) => all[index] === label && label)
    );
  };
  if (options.filter(Boolean).length < 2 || !options.every(isInTurn)) return options;
  // "1 - 5" and "2 - 6" are ranges or sums.
  if (options.some((option) => NAMES_OTHERS.test(option) || /^\d [-–]/.test(option)))
    return options;
  return options.map((option) => option.replace(LABELLED, ""));
}
