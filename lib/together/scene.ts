import type { Outcome } from "@/lib/play/marks/outcome";
import type { Rulings } from "@/lib/play/marks/ruling";
import type { Entrant, GameSeat } from "./entrants";
import type { GameQuestion, Together } from "./game";
import type { Placed } from "./placings";
import type { HeldSheet } from "./tally";

export interface EntrantOutcome {
  entrant: Entrant;
  outcome: Outcome;
}

/** All that the views of a game are made from. The functions read every sheet, so they are called only when needed. */
export interface GameScene {
  name: string;
  code: string;
  isFamily: boolean;
  game: Together;
  rulings: Rulings;
  now: number;
  roster(): { entrants: Entrant[]; teamless: GameSeat[] };
  sheets(): Map<string, HeldSheet>;
  placings(): Placed[];
  /** How a question went for each entrant who may answer it. */
  outcomes(question: GameQuestion): EntrantOutcome[];
}
