/** A line of a text file, less the signs that only tell a web page how to show it. */
export interface Unmarked {
  text: string;
  /** Its place in a `<details>` element, which hides all but its summary until it is pressed. */
  fold?: "summary" | "inside";
  lostPicture?: boolean;
}

const QUOTED = /^>(?: |$)/;
/** "> 50" is an option that means "more than 50". */
const COMPARISON = /^> \d+(?![\d.)])/;
/** "1\. ", as editors write a number that must not start a list. */
const ESCAPED_LABEL = /^(\**\w{1,5})\\([.)])/;
/** "*Answer: B*". Only a labelled line is unwrapped, since stars may also tick an option. */
const ITALIC_FIELD = /^([*_])(\p{L}[\p{L} ]{1,30}: .*[^*_])\1$/u;
const PICTURE = /^!\[[^\]]{0,300}\]\([^)]{1,2000}\)$/;
/** An empty Braille cell, which is put after a box to make it show. */
const FILLER = /\s?\u2800$/;

const FOLD_START = /^<details(?: [^<>]{0,80})?>(?:$|\s*<summary)/i;
const FOLD_TAGS = /(?<!`)<\/?(?:details|summary|p|b|strong|i|em|br|h\d)(?: [^<>]{0,80})?\/?>/gi;

/** Returns a function that is to be given each line outside code blocks, in order. */
export function unmarkerFor(rawLines: string[]): (at: number) => Unmarked {
  const isQuoted = (at: number): boolean => QUOTED.test(rawLines[at]?.trim() ?? "");
  const lastEnd = rawLines.findLastIndex((raw) => /<\/details>/i.test(raw));
  let fold: Unmarked["fold"];
  return (at) => {
    // Text from a web page has no-break spaces, even within its labels.
    let text = rawLines[at]?.trim().replaceAll("\u00a0", " ") ?? "";
    if (isQuoted(at) && (isQuoted(at - 1) || isQuoted(at + 1)) && !COMPARISON.test(text))
      text = text.slice(1).trim();
    if (PICTURE.test(text)) return { text: "", lostPicture: true };
    text = text.replace(ESCAPED_LABEL, "$1$2").replace(ITALIC_FIELD, "$2").replace(FILLER, "");
    if (at <= lastEnd && FOLD_START.test(text)) fold = "inside";
    if (!fold) return { text };
    if (/<summary/i.test(text)) fold = "summary";
    const own = fold;
    if (/<\/summary>/i.test(text)) fold = "inside";
    if (/<\/details>/i.test(text)) fold = undefined;
    // A summary may share its line with what it hides, as a label does.
    const joined = text.replace(/:?<\/summary>\s*(?=[^\s<]|<(?:b|strong)>)/i, ": ");
    return { text: joined.replace(FOLD_TAGS, "").trim(), fold: own };
  };
}
