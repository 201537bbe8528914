import type { Random } from "@/lib/common/random";
import type { Judgement } from "@/lib/judge/verdict";
import type { Grade } from "@/lib/play/marks/grade";
import type { Part, Spot } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Drafting } from "./drafting";

export type TypeProblemCode =
  | "noAnswer"
  | "tooFewParts"
  | "gapsDiffer"
  | "noPrompt"
  | "promptRepeated"
  | "choiceRepeated"
  | "noWrongChoice";

export interface TypeProblem {
  field: keyof QuestionContent;
  code: TypeProblemCode;
  values?: Record<string, number>;
}

/** What a player is shown of a question's parts. It must say nothing of their answers. */
export interface Blanks {
  /** How many texts make a whole response. Where they are ticked, it is the most there can be. */
  count: number;
  prompts?: string[];
  spots?: (Spot | undefined)[];
}

/** The judge, told about the question. With `isPoint`, it looks for the part within the text. */
export type JudgePart = (part: Part, typed: string, isPoint?: boolean) => Judgement;

/** Something wrong in a response, in a form that can be counted across a class. */
export interface Mistake {
  /** The part that it was given for, counted from 0. */
  part?: number;
  text: string;
}

/** What a class's results need to know of a type. */
interface ResultsRules {
  /** What a teacher calls one of its parts. Without it, no part earns marks by itself. */
  partName?: "gap" | "point" | "choice" | "pair";
  /** What a teacher calls a mistake that belongs to no part. */
  mistakeName?: "answer" | "tick" | "order";
  /** `earned` says which parts the response has. */
  mistakes(question: QuestionContent, given: string[], earned: boolean[]): Mistake[];
  /** Where a person marks by ticking the parts that an answer has. */
  marksForTicks?(ticked: boolean[], outOf: number): number;
}

/** The rules of one question type. A response is a list of texts, even where it has only one. */
export interface TypeRules {
  /** How the texts of a response come about. Picked ones are the author's own. */
  input: "line" | "writing" | "picked";
  /** Each text stands for one part, and is judged by itself, so it can be ruled on by itself. */
  isJudgedByPart?: boolean;
  /** The order of a response's texts means nothing. */
  isUnordered?: boolean;
  drafting: Drafting;
  usualMarks(question: QuestionContent): number;
  /** Only what is particular to the type. `problemsWith` checks the limits. */
  problems(question: QuestionContent): TypeProblem[];
  /** The texts that a player picks from, in the order to show them, or none. */
  deal(question: QuestionContent, random: Random): string[];
  /** Choices for a paper that asks for them, where the answer would otherwise be written. */
  offer?(question: QuestionContent, random: Random): string[];
  blanks(question: QuestionContent): Blanks;
  grade(question: QuestionContent, given: string[], outOf: number, judge: JudgePart): Grade;
  results: ResultsRules;
  /** Its answer in words. */
  key(question: QuestionContent): string;
  /** The same question as one typed answer, if it can be asked so against a clock. */
  asTyped?(question: QuestionContent): QuestionContent | undefined;
}
