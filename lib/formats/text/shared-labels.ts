import { shareOf } from "@/lib/formats/counting";
import type { Taken } from "./pattern";
import { ANSWER, QUESTION } from "./words";

/** Labels that only show themselves by being repeated all through a document. */
export interface SharedLabels {
  question: string;
  answer: string;
  /** Several answers are a letter, so one that has no options has probably lost them. */
  keysAreLetters: boolean;
}

const BARE_QUESTION = new RegExp(`^(?:${QUESTION}|\\?) `, "iu");
const BARE_ANSWER = new RegExp(`^${ANSWER} `, "iu");
/** "Answer:" in a language that is not known. */
const ANY_LABEL = /^[\p{L}\p{M} ]{2,25}: /u;

export function sharedLabelsIn(taken: Taken[]): SharedLabels {
  const texts = taken.flatMap(({ parting }) => parting?.text[0]?.text ?? []);
  const keys = taken.flatMap(({ parting }) => parting?.key?.[0]?.text ?? []);
  return {
    question: labelOf(texts, BARE_QUESTION, 0.6),
    answer: labelOf(keys, ANY_LABEL, 1) || labelOf(keys, BARE_ANSWER, 0.6),
    keysAreLetters: keys.filter(isLoneLetter).length > 1,
  };
}

function labelOf(texts: string[], pattern: RegExp, share: number): string {
  const [label = ""] = pattern.exec(texts[0] ?? "") ?? [];
  return texts.length > 1 && shareOf(texts, (text) => text.startsWith(label)) >= share ? label : "";
}

export function withoutLabel(text: string, label: string): string {
  return text.startsWith(label) ? text.slice(label.length) : text;
}

export function isLoneLetter(text: string): boolean {
  return /^\(?[a-eа-д]\)?\.?$/i.test(text);
}
