import type { Started } from "@/components/sync/useCall";
import type { Member } from "@/lib/family/household/member";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { Records } from "@/lib/server/mastermind/mastermind";

/** What the page knows of a round, besides its view. */
export interface RoundFacts extends Records {
  playId: string;
  challengeId: string;
  /** Who is playing it, once they have said. */
  name: string | undefined;
  namesTried: string[];
  members: Member[];
  isSeatOpen: boolean;
  /** This device's default setup. */
  stored: BoardSetup;
}

export interface RoundActions {
  /** `leaving` is the round on the board, which the new one ends. */
  startWithSetup: (setup: BoardSetup, store: boolean, leaving: string) => Started;
  takeChallenge: (challengeId: string, name: string, leaving?: string) => Started;
  takeSeat: (playId: string, playerId: string | undefined) => Promise<void>;
  signRound: (playId: string, name: string) => Promise<void>;
}

export function challengePath(challengeId: string): string {
  return `/mastermind/challenge/${challengeId}`;
}
