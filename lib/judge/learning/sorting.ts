import type { Asked } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";

/** One wording. Its labels are the caller's own names for what it was given, such as its marks. */
export interface SortedAnswer {
  typed: string;
  /** How many gave it. */
  count: number;
  judged: string;
  /** What the teacher gave it. */
  ruled?: string;
  /** It has been split off from a group, and stays alone. */
  isApart?: boolean;
}

export interface SortingRequest {
  /** Its `rulings` are those of earlier classes. Its `answer` is empty where there is no model answer. */
  asked: Asked;
  marking: Marking;
  answers: SortedAnswer[];
  /** What the teacher gave to earlier classes' answers, the latest first. */
  earlier?: { typed: string; ruled: string }[];
  /** The labels for full marks and for none. */
  fullLabel: string;
  emptyLabel: string;
  /** Each point that an answer makes earns marks of its own. */
  hasPoints?: boolean;
}

/** Answers that say the same thing. */
export interface Group {
  /** Places in `answers`, the most typical first. */
  members: number[];
  /** Words to highlight, as they were typed. */
  telling: string[];
  /** The label that it very likely deserves, and the ruled answer that it is like: its place, or an earlier class's text. */
  proposal?: { label: string; like: number | string };
}

export interface Sorting {
  /** Every answer that has no ruling, in the order to ask about them. */
  groups: Group[];
}
