const WORDED = /[ \t]?[[(] ?(\d{1,3}) ?(?:marks?|poeng) ?[\])]/gi;

/** It must follow a word or the end of a sentence, so `a[3]` and `[1] + [2]` are left alone. */
const BARE = /([\p{L}\p{N}.?!_$)”"»])\s+\[([1-9]\d?)\]\s*$/u;

/**
 * The marks that a text names, as in "[3 marks]", and the text without that. Several such tags
 * belong to several tasks, so they are added up and stay.
 */
export function marksTagIn(text: string): { marks: number; text: string } | undefined {
  const tags = [...text.matchAll(WORDED)];
  if (tags.length > 0) {
    const marks = tags.reduce((sum, [, count]) => sum + Number(count), 0);
    return { marks, text: tags.length > 1 ? text : text.replace(WORDED, "").trim() };
  }
  const bare = BARE.exec(text);
  return bare ? { marks: Number(bare[2]), text: text.replace(BARE, "$1") } : undefined;
}
