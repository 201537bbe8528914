/** The longest emoji are 15 code units. More per character than this is not writing. */
const MOST_UNITS_PER_CHARACTER = 16;
const ONE_UNIT_EACH = /^[\n\u0020-\u02ff]*$/;

const ALREADY_PLAIN = /^[!-~]+(?: [!-~]+){0,50}$/;

const graphemes = new Intl.Segmenter("und", { granularity: "grapheme" });

/** Counts as a person does: é and a flag are one character each, however they are encoded. */
export function countCharacters(text: string): number {
  if (ONE_UNIT_EACH.test(text)) return text.length;
  const segments = graphemes.segment(text)[Symbol.iterator]();
  let count = 0;
  while (!segments.next().done) count += 1;
  return count;
}

export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MOST_UNITS_PER_CHARACTER || countCharacters(text) > limit;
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
