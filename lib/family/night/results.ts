import type { KeyedQuestion } from "@/lib/quiz/posed";
import type { ShownEntrant } from "@/lib/together/views";

export interface NightPlace extends ShownEntrant {
  place: number;
  points: number;
  /** A team's players. Only the household is told them. */
  members: string[];
}

export interface NightQuestion {
  id: string;
  /** Its number in its round. One that was made up, and a tie-break, have none. */
  number?: number;
  isTieBreak: boolean;
  key: KeyedQuestion;
  rightCount: number;
}

export interface NightResults {
  name: string;
  playedAt: number;
  places: NightPlace[];
  rounds: { name: string; questions: NightQuestion[] }[];
  /** False if a question is left out, because the reader may not see it. */
  isWhole: boolean;
  isAtHome: boolean;
}
