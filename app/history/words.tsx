import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";

/** The history needs each game's part of the catalogue too. */
export function HistoryWords({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["history", "mastermind", "simon", "spacemaths"]}>{children}</Words>;
}
