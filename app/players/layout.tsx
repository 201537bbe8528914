import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";
import { currentTranslator } from "@/lib/server/locale";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("household.title") };
}

export default function PlayersLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["household", "setup"]}>{children}</Words>;
}
