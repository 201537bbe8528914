import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";
import { currentTranslator } from "@/lib/server/locale";

export const viewport: Viewport = { themeColor: "#150f2b" };

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("simon.title") };
}

export default function SimonLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["simon"]}>{children}</Words>;
}
