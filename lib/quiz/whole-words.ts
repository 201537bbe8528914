/** Scripts that are written without spaces between words. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Firefox has no `Intl.Segmenter` before 125, so there each character is taken for a word. */
const segmenter = Intl.Segmenter && new Intl.Segmenter("und", { granularity: "word" });

export function wordsInRun(run: string): string[] {
  if (!segmenter) return [...run];
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

const IN_WORD = /[\p{L}\p{N}\p{M}]/u;

/** Whether a word may begin or end at this place. 8.5, 1/8 and -8 are not the word 8. */
function isBoundary(text: string, at: number): boolean {
  const [before = "", after = ""] = [
    [...text.slice(Math.max(0, at - 2), at)].at(-1),
    [...text.slice(at, at + 2)][0],
  ];
  if (IN_WORD.test(before) && IN_WORD.test(after)) {
    if (!UNSPACED.test(before + after)) return false;
    let end = 0;
    return wordsInRun(text).some((word) => (end += word.length) === at);
  }
  const splitsNumber =
    (/(\d[.,/]|(^|\s)[-−.])$/.test(text.slice(Math.max(0, at - 2), at)) && /\d/.test(after)) ||
    (/\d/.test(before) && /^[.,/]\d/.test(text.slice(at, at + 2)));
  return !splitsNumber;
}

/** Whether `text` holds `words` as whole words. Both are already folded. */
export function holdsWords(text: string, words: string): boolean {
  if (words === "") return false;
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (isBoundary(text, at) && isBoundary(text, at + words.length)) return true;
  }
  return false;
}
