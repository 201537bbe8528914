import type { Part } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";

/** A place in a question's text that stands for one part. */
export interface Slot {
  start: number;
  end: number;
}

/** A scheme is the keywords, wrong answers and reading that the judge marks an answer by. */
type Held = "answer" | "scheme" | "wrongList" | "prompts" | "partSchemes" | "spots";

/** How a type is written in the editor, and how it takes over what was written for another. */
export interface Drafting {
  /** What it stores. Whatever else a draft has is kept only for a change of type. */
  holds: Held[];
  /** A type with parts says how one answer is divided into them, and how they are joined again. */
  parts?: {
    spread(whole: Part, text: string): Part[];
    gather(parts: Part[]): Part;
  };
  /** Where the text itself decides how many parts there are. */
  slots?(text: string): Slot[];
  /** Marks that the wording asks for, where they differ from the usual ones. */
  suggestedMarks?(question: QuestionContent): number | undefined;
}

/** Divides an answer at the first of these signs that it has. The first part keeps the scheme. */
export function dividedAt(signs: RegExp[], whole: Part): Part[] {
  const sign = signs.find((one) => one.test(whole.answer));
  const answers = (sign ? whole.answer.split(sign) : []).map((one) => one.trim()).filter(Boolean);
  if (answers.length < 2) return [whole];
  return answers.map((answer, at) => (at === 0 ? { ...whole, answer } : { answer }));
}

/** Several parts make an answer that none of their schemes was written for. */
export function joinedBy(sign: string, parts: Part[]): Part {
  const [first, second] = parts;
  return first && !second ? first : { answer: parts.map(({ answer }) => answer).join(sign) };
}
