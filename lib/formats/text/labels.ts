import { ANSWER, ALSO_RIGHT, DETAIL, KEY_HEADING, NOTE } from "./words";
import { OPTIONS, OPTIONS_HEADING, QUESTION, SECTION } from "./words";

/** What stands before a question. */
export interface QuestionLabel {
  number?: number;
  /** The label less its number, so that "1." and "2." are alike and "1)" is not. */
  style: string;
  length: number;
}

const WORDED = new RegExp(
  `^(?:${QUESTION}[ .]{0,2}(?:n[or]\\.? ?|#)?(\\d{1,5})(?: ?\\([^()]{1,20}\\)(?=[.:]))?(?: ?[.:)：、]| ?[-=]>| [-–—](?= )|(?=\\s|$))|(?:${QUESTION}|[pfs](?=:)) ?[:：]|q[.)])`,
  "iu",
);
const NUMBERED =
  /^(?:_{2,12} {0,4})?[(#第]?(\d{1,5})(?:\.?\)|\.-(?= )|\.(?!\d)|[、．）题]|:(?!\d)| ?[-–/](?= ?[\p{L}¿])|\t)/u;

export function questionLabel(text: string): QuestionLabel | undefined {
  const [label, digits] = WORDED.exec(text) ?? NUMBERED.exec(text) ?? [];
  if (label === undefined) return undefined;
  const number = digits === undefined ? undefined : Number(digits);
  return { number, style: label.replace(/[\d_]+/g, ""), length: label.length };
}

const ALPHABETS = ["abcdefghijk", "абвгде", "αβγδε", "أبجد", "אבגד", "กขคง", "①②③④⑤"];
export const LETTER = `[${ALPHABETS.join("")}]`;

/** Which option a letter stands for, from 0, or -1. */
export function indexOfLetter(letter: string): number {
  const small = letter.toLowerCase();
  return ALPHABETS.find((alphabet) => alphabet.includes(small))?.indexOf(small) ?? -1;
}

export type FieldName = "answer" | "note" | "keywords" | "options" | "detail";

const field = (words: string): RegExp => new RegExp(`^(?:[-•*✅✔→>(#] ?)?${words}`, "iu");
const FIELDS: [FieldName, RegExp][] = [
  ["answer", field(`${ANSWER}(?: \\d{1,5}(?=:))?(?: is| er)?\\s{0,3}(?:[:：=]-?|[-–—.](?=\\s))`)],
  [
    "answer",
    field(
      `(?:${ANSWER}(?: is| er| là)?[ .]{1,3}(?=[(\\[]?[a-h](?:[.)\\]]?$|[.)] ))|(?:r|sv) ?:|(?:a|${ANSWER} ?)\\d{1,5}[:.)](?= ))`,
    ),
  ],
  ["answer", /^(?:the correct answer is |【答案】|=>|->|→|= (?!.*[?_…]))/i],
  ["note", field(`${NOTE} ?[:：]`)],
  ["note", new RegExp(`^(?:${NOTE}$|[@~] )`, "iu")],
  // Feedback as text2qti writes it.
  ["note", /^\.{3} (?=\p{Lu}.*[.!]$)/u],
  [
    "options",
    new RegExp(`^(?:(?:${OPTIONS_HEADING} ?:|#${OPTIONS_HEADING})$|${OPTIONS} ?:)`, "iu"),
  ],
  ["keywords", field(`${ALSO_RIGHT} ?:`)],
  ["detail", field(`${DETAIL} ?:`)],
];

/** A line such as "Answer: B" or "Explanation: …". */
export function fieldOf(text: string): { name: FieldName; value: string } | undefined {
  for (const [name, pattern] of FIELDS) {
    const label = pattern.exec(text)?.[0];
    if (!label) continue;
    const end = label.startsWith("(") && text.endsWith(")") ? -1 : undefined;
    // Test generators put points and the like on the answer's line.
    const [value = ""] = text.slice(label.length, end).split(/\s(?:PTS|DIF|REF|OBJ):/, 1);
    return { name, value: value.trim() };
  }
  return undefined;
}

const INLINE_ANSWER = new RegExp(`(?<=[\\s?])([([])?(?:${ANSWER} ?[:：]|ans\\. )`, "iu");

/** Parts "… Answer: Paris" into what comes before and the answer. */
export function withInlineAnswer(text: string): { end: number; answer: string } | undefined {
  const found = INLINE_ANSWER.exec(text) ?? /(?<=\s)[AR]: (?!.{0,2000}\sB: )/.exec(text);
  if (!found) return undefined;
  const [label, bracket] = found;
  const answer = text.slice(found.index + label.length).trim();
  // "Choose the correct answer: …" and "Which is correct: this or that?" give no answer.
  const isPhrase = /^\p{Ll}/u.test(label) && /\p{L} $/u.test(text.slice(0, found.index).slice(-2));
  if (!answer || isPhrase || asks(answer)) return undefined;
  return { end: found.index, answer: bracket ? answer.replace(/[)\]]$/, "") : answer };
}

const KEY_TITLE = new RegExp(
  `^(?:[\\p{L}\\d]{1,15}[ :–-]{1,3}){0,3}${KEY_HEADING}(?:[ :–(-]{1,3}[\\p{L}\\d]{1,15}\\)?){0,4}[ :.]{0,3}$`,
  "iu",
);
const SECTION_TITLE = new RegExp(
  `^${SECTION} (?:\\d{1,3}|[a-h]|[ivx]{1,4}|one|two|three)\\b`,
  "iu",
);

export function isKeyHeading(text: string): boolean {
  return text.length < 80 && KEY_TITLE.test(text) && !questionLabel(text);
}

export function isSectionHeading(text: string): boolean {
  return text.length < 200 && SECTION_TITLE.test(text) && !asks(text);
}

export function asks(text: string): boolean {
  return /[?？؟]["”»)]?$/.test(text.slice(-2));
}

export function holdsQuestionMark(text: string): boolean {
  return /[?؟]["”»]?(?:\s|$)|？/.test(text);
}
