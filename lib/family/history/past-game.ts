import { roomIdOf } from "@/lib/family/night/summary";
import type { NightSummary } from "@/lib/family/night/summary";
import type { RoundResult } from "@/lib/mastermind/results";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { Seats } from "@/lib/play/seat";
import type { Score } from "@/lib/show/scores";
import type { Mode } from "@/lib/simon/settings";
import type { Plan } from "@/lib/spacemaths/plan";

export const HOUSEHOLD_GAMES = [
  "show",
  "mastermind",
  "spacemaths",
  "simon",
  "practice",
  "together",
] as const;

/** How a finished game went, in as much detail as a history needs. */
export type GameSummary =
  | { game: "show"; scores: Omit<Score, "passes">[] }
  | ({ game: "mastermind"; setup: BoardSetup } & RoundResult)
  | { game: "spacemaths"; plan: Plan; score: number; asked: number }
  | { game: "simon"; mode: Mode; timed: boolean; length: number }
  | { game: "practice"; subject: string; score: number; asked: number }
  | ({ game: "together" } & NightSummary);

export interface PastGame {
  playId: string;
  playedAt: number;
  summary: GameSummary;
  seats: Seats;
}

const RESULTS_PAGES: Record<GameSummary["game"], string> = {
  show: "/results",
  mastermind: "/results",
  spacemaths: "/report",
  simon: "/results",
  practice: "",
  together: "/results",
};

export function resultsPath(game: GameSummary["game"], playId: string): string {
  return `/${game}/${game === "together" ? roomIdOf(playId) : playId}${RESULTS_PAGES[game]}`;
}
