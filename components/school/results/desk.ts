import { createContext, use } from "react";
import type { Refusal, Result } from "@/lib/common/result";
import type { Amending } from "@/lib/school/results/amendment";
import { answerersIn } from "@/lib/school/results/results";
import type { RoomResults } from "@/lib/school/results/results";
import type { Ruling } from "@/lib/play/marks/ruling";

export interface ResultsActions {
  amendQuiz: (roomId: string, amending: Amending) => Promise<Refusal | undefined>;
  makeRevision: (roomId: string) => Promise<Result<string>>;
}

export interface Place {
  playerId: string;
  /** Undefined for the whole paper. */
  questionId?: string;
}

/** Where the marking desk opens: at a question, or at one answer to it. */
export interface MarkingStart {
  questionId: string;
  wording?: string;
}

/** What every part of the results page works with. */
export interface Desk extends ResultsActions {
  results: RoomResults;
  /** Opens one of a pupil's answers, or their whole paper. */
  open: (place: Place) => void;
  /** Opens the marking desk. */
  mark: (start: MarkingStart) => void;
  /** Asks for the results again. */
  look: () => void;
  /** Replaces a ruling whole. Like `amendQuiz`, it resolves once the page has the updated results. */
  rule: (ruling: Ruling) => Promise<Refusal | undefined>;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("This belongs on the results page.");
  return desk;
}

/** These pupils' or teams' names, in the order that they joined. */
export function useNames(playerIds: string[]): string[] {
  const { pupils } = useDesk().results;
  const wanted = new Set(playerIds);
  return answerersIn(pupils)
    .filter(({ playerId, team }) => wanted.has(team?.playerId ?? playerId))
    .map(({ name }) => name);
}

/** Whether the answers that are counted are teams', rather than pupils'. */
export function useInTeams(): boolean {
  return useDesk().results.teams.length > 0;
}
