import type { ReactElement, ReactNode } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { FocusKeeper } from "@/components/ui/FocusKeeper";

export const generateMetadata = titled("household.title");

export default function PlayersLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Words areas={["household", "setup"]}>
      {children}
      <FocusKeeper />
    </Words>
  );
}
