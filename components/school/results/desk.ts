import { createContext, use } from "react";
import type { Refusal, Result } from "@/lib/common/result";
import type { Amending } from "@/lib/school/results/amendment";
import type { RoomResults } from "@/lib/school/results/results";
import type { Ruling } from "@/lib/play/marks/ruling";

export interface ResultsActions {
  amendQuiz: (roomId: string, amending: Amending) => Promise<Refusal | undefined>;
  makeRevision: (roomId: string) => Promise<Result<string>>;
}

/** What every part of the results page works with. */
export interface Desk extends ResultsActions {
  results: RoomResults;
  /** Like `amendQuiz`, it resolves once the page has the updated results. */
  rule: (ruling: Ruling) => Promise<Refusal | undefined>;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("This belongs on the results page.");
  return desk;
}
