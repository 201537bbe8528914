/** The longest emoji are 15 code units, so real text never has more than this for a character. */
const MOST_UNITS_PER_CHARACTER = 16;
const ONE_UNIT_EACH = /^[\n\u0020-\u02ff]*$/;

const ALREADY_PLAIN = /^[!-~]+(?: [!-~]+){0,50}$/;

/** Firefox has no `Intl.Segmenter` before version 125. */
const graphemes = Intl.Segmenter && new Intl.Segmenter("und", { granularity: "grapheme" });

/** A flag, or a sign with its accents, its skin tone and the emoji that are joined to it. */
const CHARACTER =
  /\p{Regional_Indicator}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?)*/gsu;

/** A count without `Intl.Segmenter`. It is near enough for a page, as the server counts again. */
export function countRoughly(text: string): number {
  return text.normalize("NFC").match(CHARACTER)?.length ?? 0;
}

/** Counts as a person does: é and a flag are one character each, however they are encoded. */
export function countCharacters(text: string): number {
  if (ONE_UNIT_EACH.test(text)) return text.length;
  if (!graphemes) return countRoughly(text);
  const segments = graphemes.segment(text)[Symbol.iterator]();
  let count = 0;
  while (!segments.next().done) count += 1;
  return count;
}

export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MOST_UNITS_PER_CHARACTER || countCharacters(text) > limit;
}

export function cutTo(text: string, limit: number): string {
  return isLongerThan(text, limit) ? [...text].slice(0, limit).join("") : text;
}

/** One line, trimmed, with single spaces and no control characters. */
export function tidyLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u200b]+/gu, " ").trim();
}

/** Equal for texts that differ only in letter case, spacing, curly quotes or Unicode form. */
export function foldText(text: string): string {
  if (ALREADY_PLAIN.test(text)) return text.toLowerCase();
  return tidyLine(text)
    .normalize("NFC")
    .toLowerCase()
    .replace(/ς/g, "σ")
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"');
}

/** Like `tidyLine`, but keeps the line breaks, and one empty line between paragraphs. */
export function tidyWriting(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(tidyLine);
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
