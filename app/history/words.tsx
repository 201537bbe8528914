import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";

/** The history speaks of each game in that game's own words. */
export function HistoryWords({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["history", "mastermind", "simon", "spacemaths"]}>{children}</Words>;
}
