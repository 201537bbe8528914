import type { DealtQuestion } from "@/lib/play/round/round";

export const TOGETHER = {
  mostTeams: 50,
  /** Questions that a host can make up during one game. */
  mostMadeUp: 50,
  mostTieBreaks: 3,
  fewestSeconds: 5,
  mostSeconds: 600,
  /** An answer that was on its way when the question was locked still counts. */
  graceMs: 2000,
  /** The held breath between the host's press and the answer, on every screen. */
  breathMs: 1600,
  /** The places that the scoreboard shows. */
  placesShown: 5,
  podiumPlaces: 3,
} as const;

/** How long each stage lasts in a game without a host. */
export const UNHOSTED_MS = { round: 8000, checking: TOGETHER.graceMs, reveal: 9000, scores: 5000 };
/** A game without a host needs a clock, and points for speed need a time to be measured against. */
export const USUAL_SECONDS = 30;

/** How a game led from the front is played. */
export interface TogetherOptions {
  /** For each question. Null for no clock. */
  seconds: number | null;
  /** Without one the game runs itself, and nobody sees an answer early. */
  hasHost: boolean;
  inTeams: boolean;
  /** Each round's answers are revealed at its end, as in a pub. */
  holdsReveals: boolean;
  /** Each team or player can double one round's points. */
  hasJokers: boolean;
  countsSpeed: boolean;
}

export const USUAL_OPTIONS: TogetherOptions = {
  seconds: null,
  hasHost: true,
  inTeams: false,
  holdsReveals: false,
  hasJokers: false,
  countsSpeed: false,
};

/** What a host asks to have dealt. Each quiz is a round, of at most `count` questions. */
export interface TogetherPlan {
  kind: "together";
  quizIds: string[];
  count: number;
  options: TogetherOptions;
}

export interface LedQuestion extends DealtQuestion {
  /** What a young child picks from, where the others type. */
  easyChoices?: string[];
  /** The nearest number wins. */
  isNearest?: boolean;
}

/**
 * As it was dealt, `questions` are all of the game's. In a room's state they are only those that
 * have been asked, so that no result or slip counts or shows any other.
 */
export interface TogetherTask extends Omit<TogetherPlan, "count"> {
  questions: LedQuestion[];
  /** Asked only if the winners tie. */
  tieBreaks: LedQuestion[];
  /** The most questions that a round was to have. */
  perRound: number;
}
