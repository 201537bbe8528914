import type { ReactElement, ReactNode } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";

export const generateMetadata = titled("household.title");

export default function PlayersLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["household", "setup"]}>{children}</Words>;
}
