/** A stretch of an author's text. Maths is TeX, without the marks that enclosed it. */
export interface Stretch {
  text: string;
  kind: "words" | "maths" | "displayedMaths";
}

/**
 * A single dollar opens maths only at the start of a word and before no space, and closes it only
 * after no space or operator and before no digit. So "$5 and $6" and "A$AP" stay as they are.
 * It may also follow a letter if it opens with a power, an index or a command: cm$^2$.
 */
const ENCLOSED =
  /\$\$([^$]+)\$\$|\\\[(.+?)\\\]|\\\((.+?)\\\)|(^|[^\p{L}\p{N}\\$]|[\p{L}\p{N}](?=\$[_^\\]))\$(?![\s$])((?:\\.|[^$\\\n])*?(?:\\.|[^\s$\\=/(,]))\$(?!\d)/gsu;

/** An amount of money and some plain words, which a later "5$" must not turn into maths. */
const PRICE = /^[\d.,]+(;| [^\\^_{=+]*\p{L}{3})/u;

export function stretchesOf(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  let end = 0;
  for (const found of text.matchAll(ENCLOSED)) {
    const [whole, doubled, squared, bracketed, before = "", single = ""] = found;
    if (PRICE.test(single)) continue;
    const displayed = doubled ?? squared;
    stretches.push(
      { kind: "words", text: text.slice(end, found.index) + before },
      { kind: displayed ? "displayedMaths" : "maths", text: displayed ?? bracketed ?? single },
    );
    end = found.index + whole.length;
  }
  stretches.push({ kind: "words", text: text.slice(end) });
  return stretches.filter((stretch) => stretch.text !== "");
}

export function hasMaths(text: string): boolean {
  return /[$\\]/.test(text) && stretchesOf(text).some(({ kind }) => kind !== "words");
}
