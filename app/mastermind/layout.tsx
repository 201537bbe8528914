import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";

export const metadata: Metadata = { title: "MasterMind" };
export const viewport: Viewport = { themeColor: "#0f3530" };

export default function MastermindLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["mastermind", "mastermindCoach", "mastermindHelp"]}>{children}</Words>;
}
