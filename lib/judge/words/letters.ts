const ASCII = /^[ -~]*$/;
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁻]+/g;

/** Arabic, Persian, Devanagari and Bengali digits each run from their own zero. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef]/g;

/** Russian stress marks, and Hebrew and Arabic vowel points. */
const READING_AIDS = /(?<=\p{sc=Cyrillic})\u0301|[\u0591-\u05c7\u064b-\u0652]/gu;

const SIGNS: Record<string, string> = {
  "⁄": "/",
  "÷": "/",
  "×": "*",
  "·": "*",
  "♯": "#",
  "♭": " flat",
};
/** Letters with no plain form in Unicode, as people type them on a keyboard that lacks them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
  ё: "е",
};

function plainDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
}

/** Normalises signs. Powers and fractions go first, or NFKC would turn 10³ into 103. */
export function plainSigns(text: string): string {
  return text
    .replace(SUPERSCRIPTS, "^$&")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/(?<=\d)º/g, "°")
    .replace(/[‘’‚‛ʼʻ´]/g, "'")
    .replace(/[™®©\p{Cf}\ufe0f]/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[⁄÷×·♯♭]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(OTHER_DIGITS, plainDigit);
}

/** Lower case without accents. Cyrillic, kana and Indic marks stay: they make other letters. */
export function plainLetters(word: string, ownLetters: string): string {
  const lower = word.toLowerCase();
  if (ASCII.test(lower)) return lower;
  return lower
    .replace(/[\p{sc=Latin}\p{sc=Greek}ё][\u0300-\u036f]*/gu, (letter) => {
      if (ownLetters.includes(letter)) return letter;
      const bare = letter === "ё" ? letter : letter.normalize("NFD").charAt(0);
      return PLAIN_LETTERS[bare] ?? bare;
    })
    .replace(READING_AIDS, "");
}

/** Lower case with its accents, but without marks that are only an aid to reading. */
export function accentedLetters(word: string): string {
  return word
    .toLowerCase()
    .replace(/[ßœςё]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(READING_AIDS, "")
    .replace(/'|(?<=i)\u0307/g, "");
}
