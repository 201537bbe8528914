const ASCII = /^[ -~]*$/;
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁻]+/g;

const OTHER_DIGITS = /(?![0-9])\p{Nd}/gu;

/** Russian stress marks, Hebrew and Arabic vowel points, and the Arabic stretch. */
const READING_AIDS = /(?<=\p{sc=Cyrillic})\u0301|[\u0591-\u05c7\u0640\u064b-\u0652]/gu;

const SIGNS: Record<string, string> = {
  "⁄": "/",
  "÷": "/",
  "×": "*",
  "·": "*",
  "٫": ".",
  "٬": ",",
  ي: "ی",
  ك: "ک",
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

/** Every script has its ten digits in a row, from zero. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before += 1;
  return String(before % 10);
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
    .replace(/[⁄÷×·♯♭٫٬يك]/g, (sign) => SIGNS[sign] ?? sign)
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
  return (
    word
      .toLowerCase()
      .replace(/[ßœςё]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(READING_AIDS, "")
      .normalize("NFD")
      // A Latin macron is optional, and Romanian's comma is often keyed as a cedilla.
      .replace(/['\u0304]|(?<=i)\u0307/g, "")
      .replace(/(?<=[st])\u0327/g, "\u0326")
      .normalize("NFC")
  );
}

/** German has its own way of doing without them: Maedchen. */
export function withoutUmlauts(text: string): string {
  return text.normalize("NFD").replaceAll("\u0308", "e").normalize("NFC");
}
