import {
  ALSO_RIGHT,
  ANSWER,
  COMMAND,
  DETAIL,
  FORM_FIELD,
  KEY_HEADING,
  NOTE,
  OPTIONS,
} from "./words";
import { OPTIONS_HEADING, POINTS, QUESTION, SECTION } from "./words";

/** What stands before a question. */
export interface QuestionLabel {
  number?: number;
  /** The label less its number, so that "1." and "2." are alike and "1)" is not. */
  style: string;
  /** Where a letter in it gives the answer. */
  keyAt?: number;
  length: number;
}

/** "Question 3:", "Spm. 3 (2 p):" or "Q:". */
const WORDED = new RegExp(
  `^(?:${QUESTION}[ .]{0,2}(?:n[or]\\.? ?|#)?(\\d{1,5})(?: ?\\([^()]{1,20}\\)(?=[.:]))?(?: ?[.:)：、]| ?[-=]>| [-–—](?= )|(?=\\s|$))|(?:${QUESTION}|[pfs](?=:)) ?[:：]|q[.)])`,
  "iu",
);
/** "3.", "(3)", "3、" or "___ 3.", but not "3.5" or "3:15". */
const NUMBERED =
  /^(?:_{2,12} {0,4})?[(#第]?(\d{1,5})(?:\.?\)|\.-(?= )|\.(?!\d)|[、．）题]|:(?!\d)| ?[-–/](?= ?[\p{L}¿])|\t)/u;
const BARE =
  /^(?:(?:[Nn][or]\.?|№|nº) ?|#|\d{1,2}\.(?=\d))?(\d{1,5})(?:[.:)](?= )|\t|(?= [\p{Lu}\p{Lo}¿"“]))/u;

function labelFrom([label, digits]: RegExpExecArray | []): QuestionLabel | undefined {
  if (label === undefined) return undefined;
  const number = digits === undefined ? undefined : Number(digits);
  const style = label.replace(/\(.+\)(?=.)|[\d_\s]+/g, "").toLowerCase();
  return { number, style, length: label.length };
}

/** "__B__ 3.", "( B ) 3." or "T 3.": the answer, filled in before the number. */
const FILLED_IN =
  /^(?:_{1,9} ?[A-HT] ?_{1,9}|[(（] [A-HT] [)）]|[TF](?=\s))\s{0,4}(?=\d{1,3}[.)、．] ?\D{4})/;

/** A question outside the numbers. It keeps these words, since they tell a game what it is for. */
const EXTRA =
  /^(?:tie[- ]?break(?:er)?|bonus|skillespørsmål)(?: question| point)? ?[:–-] [^?]{5,500}\?/iu;

export function questionLabel(text: string): QuestionLabel | undefined {
  if (EXTRA.test(text)) return { style: "extra", length: 0 };
  const filled = FILLED_IN.exec(text)?.[0];
  const label = filled && questionLabel(text.slice(filled.length));
  if (label)
    return { ...label, length: filled.length + label.length, keyAt: filled.search(/[A-HT]/) };
  return labelFrom(WORDED.exec(text) ?? NUMBERED.exec(text) ?? []);
}

/** "1 What…", "No. 1" or "2.1", which is a label only where such numbers count up. */
export function bareLabel(text: string): QuestionLabel | undefined {
  return labelFrom(BARE.exec(text) ?? []);
}

const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

/** "(ii)" or "ii.", which may have a star before it. */
export function numeralLabel(text: string): QuestionLabel | undefined {
  const [label, numeral = ""] = /^\*?\(?(i[vx]|vi{0,3}|i{1,3}|x)[.)]/i.exec(text) ?? [];
  const number = NUMERALS.indexOf(numeral.toLowerCase()) + 1;
  return label ? { number, style: "", length: label.length } : undefined;
}

const ALPHABETS = ["abcdefghijk", "абвгде", "αβγδε", "أبجد", "אבגד", "กขคง", "①②③④⑤"];
/** Cyrillic and Greek letters that look like Latin ones, and so get typed in their place. */
const LOOK_ALIKES: Record<string, string | undefined> = { а: "a", в: "b", с: "c", е: "e", β: "b" };
export const LETTER = `[${ALPHABETS.join("")}с]`;

export function asLatin(letter: string): string {
  const small = letter.toLowerCase();
  return LOOK_ALIKES[small] ?? small;
}

/** Which option a letter stands for, from 0, or -1. */
export function indexOfLetter(letter: string): number {
  const small = letter.toLowerCase();
  const own = ALPHABETS.find((alphabet) => alphabet.includes(small))?.indexOf(small);
  return own ?? ALPHABETS[0]?.indexOf(asLatin(small)) ?? -1;
}

type FieldName = "answer" | "note" | "keywords" | "options" | "marks" | "detail";

/** A line such as "Answer: B" or "Explanation: …". Its value is from `from` to `to`. */
export interface LabelledField {
  name: FieldName;
  value: string;
  from: number;
  to: number;
}

/** A label may follow a bullet or an emoji, though not a cross. */
const LEAD = "(?:(?:[-•*✓→>(#]|(?![❌✖])\\p{Extended_Pictographic}\\ufe0f?) {0,3}){0,2}";
const field = (words: string): RegExp => new RegExp(`^${LEAD}${words}`, "iu");
const FIELDS: [FieldName, RegExp][] = [
  ["answer", field(`${ANSWER}(?: \\d{1,5}(?=:))?(?: is| er)?\\s{0,3}(?:[:：=]-?|[-–—.](?=\\s))`)],
  [
    "answer",
    field(
      `(?:${ANSWER}(?: is| er| là)?[ .]{1,3}(?=[(\\[]?[a-h](?:[.)\\]]?$|[.)] ))|(?:r|sv) ?:|(?:a|${ANSWER} ?)\\d{1,5}[:.)](?= ))`,
    ),
  ],
  ["answer", /^(?:the correct answer is |【(?:正确|参考)?答案】|=>|->|→|= (?!.*[?_…]))/i],
  ["note", field(`${NOTE} ?[:：]`)],
  ["note", new RegExp(`^(?:${NOTE}$|【${NOTE}】|[@~] )`, "iu")],
  // Feedback as text2qti writes it.
  ["note", /^\.{3} (?=\p{Lu}.*[.!]$)/u],
  [
    "options",
    new RegExp(`^(?:(?:${OPTIONS_HEADING} ?:|#${OPTIONS_HEADING})$|${OPTIONS} ?:)`, "iu"),
  ],
  ["keywords", field(`${ALSO_RIGHT} ?:`)],
  ["marks", field(`${POINTS} ?:`)],
  ["detail", field(`${DETAIL} ?:`)],
  // A button, copied from a web page with the question.
  ["detail", /^(?:view|show|reveal) answer$/i],
];

export function fieldOf(text: string): LabelledField | undefined {
  for (const [name, pattern] of FIELDS) {
    const label = pattern.exec(text)?.[0];
    if (!label) continue;
    const end = label.startsWith("(") && text.endsWith(")") ? -1 : undefined;
    // Test generators put points and the like on the answer's line.
    const [value = ""] = text.slice(label.length, end).split(/\s(?:PTS|DIF|REF|OBJ):/, 1);
    return { name, value: value.trim(), from: label.length, to: label.length + value.length };
  }
  return undefined;
}

const INLINE_ANSWER = new RegExp(`(?<=[\\s?])([([])?(?:${ANSWER} ?[:：]|ans\\. )`, "iu");
const TRUTH_BEFORE = /(?:[→>:.?–-] ?|\t)(?:true|false|sant|usant)\.? $/i;

/** In "… Answer: Paris", where the question ends and where the answer stands. */
export function inlineAnswerIn(
  text: string,
): { end: number; from: number; to?: number } | undefined {
  const found = INLINE_ANSWER.exec(text) ?? /(?<=\s)[AR]: (?!.{0,2000}\sB: )/.exec(text);
  if (!found) return undefined;
  const [label, bracket] = found;
  const [end, from] = [found.index, found.index + label.length];
  const before = text.slice(Math.max(0, end - 20), end);
  const answer = text.slice(from).trim();
  // "Choose the correct answer: …" and "Which is correct: this or that?" give no answer.
  const isPhrase = /^\p{Ll}/u.test(label) && /\p{L} $/u.test(before);
  // After "False" it is a correction, and the answer has been given.
  if (isPhrase || asks(answer) || TRUTH_BEFORE.test(before)) return undefined;
  return { end, from, to: bracket && /[)\]]$/.test(text) ? text.length - 1 : undefined };
}

/** A word such as "Answers", with a few other words round it. */
const KEY_TITLE = new RegExp(
  `^(?:[\\p{L}\\d’']{1,15}[ :–—-]{1,3}){0,5}${KEY_HEADING}(?:[ :–—(,-]{1,3}[\\p{L}\\d’']{1,15}\\)?){0,6}[ :.]{0,3}$`,
  "iu",
);
const SECTION_TITLE = new RegExp(
  `^${SECTION} (?:\\d{1,3}|[a-h]|[ivx]{1,4}|one|two|three|four|five|six|seven|eight|nine|ten)(?![\\p{L}\\d.,]\\d|\\p{L}| (?:to|til) )`,
  "iu",
);

/** "round 2", of any heading that begins so. */
export function sectionNamedIn(text = ""): string | undefined {
  const start = text.slice(0, 80).replace(/^[^\p{L}\d]{1,20}/u, "");
  return SECTION_TITLE.exec(start)?.[0].toLowerCase();
}

const TASK = new RegExp(`^[(\\[]?${COMMAND}(?:[.!:]|[ ,]+\\p{L})`, "iu");

export function isKeyHeading(line: string): boolean {
  // A printed key goes on with details: "Answer key · 24 questions".
  const [text = ""] = line.split(" · ", 1);
  if (text.length > 80 || questionLabel(text)) return false;
  const bare = text.replace(/^[^\p{L}\d]+|[^\p{L}\d)]+$/gu, "");
  return KEY_TITLE.test(bare) && !/^(?!answer (?:key|sheet|section))answer \p{L}/iu.test(bare);
}

export function isSectionHeading(text: string): boolean {
  return text.length < 200 && !!sectionNamedIn(text);
}

/** Whether it tells the pupil what to do, as "Give two reasons." does. "Name" alone does not. */
export function isTask(text: string): boolean {
  return TASK.test(text) && (/[.!:)\]]$/.test(text) || text.split(" ", 4).length > 3);
}

const FORM_LINE = new RegExp(`^${FORM_FIELD}(?: \\p{L}+)? ?[:_]`, "iu");

/** "Name: ______", which a pupil fills in. */
export function isFormField(text: string): boolean {
  return FORM_LINE.test(text);
}

export function asks(text: string): boolean {
  return /[?？؟]["”»)]?$/.test(text.slice(-2));
}

export function holdsQuestionMark(text: string): boolean {
  return /[?؟]["”»]?(?:\s|$)|？/.test(text);
}

export function holdsRoomToWrite(text: string): boolean {
  return /(?:^|[\s:])(?:_{3,200}|\.{5,200}|…{2,200})(?:[\s.,]|$)/.test(text);
}

/** Whether it is only room to write in. */
export function isBlank(text: string): boolean {
  return /^(?:[_.…\s]*|[_.…]{3,} ?[^\s\d]{1,6}\d?)$/.test(text);
}
