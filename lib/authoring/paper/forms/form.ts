import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import type { HowRead } from "@/lib/authoring/paper/readings";
import type { Translator } from "@/lib/i18n/translator";
import type { Spot } from "@/lib/quiz/part";

/** A text that stands on the paper to be chosen, numbered or paired. */
export interface Offer {
  label: string;
  text: string;
  isRight?: boolean;
}

/** One thing to look for in a pupil's answer. */
export interface SchemeLine {
  /** The number of its gap, prompt or place. */
  label?: string;
  /** The letter that it was dealt. */
  letter?: string;
  prompt?: string;
  answer: string;
  keywords?: string[];
  /** Never accepted. */
  wrong?: string[];
  reading?: NonNullable<HowRead["readings"]>[number];
  /** Left out where the line earns nothing by itself. */
  marks?: number;
}

/** How one question is marked, as it was dealt. */
export interface Scheme {
  /** Stands before the lines, as "Any two of" does. */
  lead?: string;
  lines: SchemeLine[];
  rules: string[];
}

interface Gaps {
  labels: (string | undefined)[];
  /** In ems. Undefined where the gaps are not written in. */
  width: number | undefined;
}

export interface Ruled {
  count: number;
  label?: string;
}

/** One question type on paper, on slides and in a Word file. */
export interface PaperForm {
  /** Present if its picture is one to label, which is printed large. */
  spots?(question: PrintedQuestion): (Spot | undefined)[] | undefined;
  /** Tells the pupil what to do with the room. */
  instruction?(question: PrintedQuestion, t: Translator): string | undefined;
  /** Tells those who only hear it or see a slide what its offers do not. */
  reminder?(t: Translator): string;
  /** What stands beside each offer, to be ticked or to be numbered. */
  box?: "small" | "large";
  /** The gaps in its text. With `isFilledIn`, the pupil writes in them. */
  gaps?(question: PrintedQuestion, isFilledIn: boolean): Gaps;
  /** The ruled lines of each answer, if they are not simply as many as `lines`. */
  ruled?(question: PrintedQuestion, t: Translator): Ruled[];
  /** How many ruled lines the room has. */
  lines?(question: PrintedQuestion): number;
  /** What the offers are paired with. */
  prompts?(question: PrintedQuestion): Offer[];
  offers?(question: PrintedQuestion): Offer[];
  scheme(question: PrintedQuestion, t: Translator): Scheme;
}
