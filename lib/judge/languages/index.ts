import { ENGLISH } from "./english";
import type { Language } from "./language";
import { NORWEGIAN } from "./norwegian";
import { unitsWith } from "./units";

const NO_WORDS = new Set<string>();
const NOTHING = new Map<string, never>();
const NEVER = /(?!)/;

/** Used for any other language. It knows digits, symbols and punctuation, but no words. */
const UNKNOWN: Language = {
  tag: "und",
  ownLetters: "",
  decimalComma: false,
  articles: NO_WORDS,
  oneOf: NO_WORDS,
  links: NO_WORDS,
  and: NO_WORDS,
  or: NO_WORDS,
  of: NO_WORDS,
  fillers: NO_WORDS,
  remarks: NO_WORDS,
  roughly: NO_WORDS,
  negations: NO_WORDS,
  contrasts: NO_WORDS,
  truths: NOTHING,
  cardinals: NOTHING,
  ordinals: NOTHING,
  fractions: NOTHING,
  decades: NOTHING,
  multipliers: NO_WORDS,
  ordinalEndings: NO_WORDS,
  minus: NO_WORDS,
  point: NO_WORDS,
  splitNumber: () => undefined,
  months: NOTHING,
  units: unitsWith({}),
  shortForms: NOTHING,
  sorts: NOTHING,
  titles: NO_WORDS,
  roles: NO_WORDS,
  nicknames: NOTHING,
  asking: NOTHING,
  doing: new Set(),
  formulae: new Map(),
  wishes: {
    order: NEVER,
    several: NEVER,
    inFull: NEVER,
    exactDay: NEVER,
    spelling: NEVER,
    wording: NEVER,
    count: NEVER,
    grammar: NEVER,
    maker: NEVER,
  },
  articleIsEnding: false,
  families: [],
  adjective: NEVER,
  stemOf: (word) => word,
  singularsOf: () => [],
  respellings: [],
  soundsOf: (word) => [word],
};

const UNKNOWN_WITH_COMMA = { ...UNKNOWN, decimalComma: true };
const DECIMAL_COMMA =
  /^(af|bg|ca|cs|da|de|el|es|et|fi|fr|hr|hu|id|is|it|lt|lv|nl|pl|pt|ro|ru|sk|sl|sr|sv|tr|uk|vi)\b/i;

export function languageFor(tag: string): Language {
  if (tag === "en" || /^en\b/i.test(tag)) return ENGLISH;
  if (/^n[bno]\b/i.test(tag)) return NORWEGIAN;
  return DECIMAL_COMMA.test(tag) ? UNKNOWN_WITH_COMMA : UNKNOWN;
}
