import type { Code } from "./code";

/** How one guess of a finished round compares with the solver's. */
export interface GuessReview {
  /** The codes that were possible before it, and after its pegs. A winning guess leaves 0. */
  before: number;
  after: number;
  /** How many it would leave on average, over all the codes that were possible. */
  expected: number;
  /** What the solver would have guessed, and the same average for that. */
  best: Code;
  bestExpected: number;
  /** `wasted` could tell nothing new. */
  skill: "best" | "good" | "weak" | "wasted";
  /** How the pegs fell, against what that guess could expect. `certain` had only one outcome. */
  luck: "lucky" | "usual" | "unlucky" | "certain";
}
