import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { currentTranslator } from "@/lib/server/locale";

export const viewport: Viewport = { themeColor: "#06070b" };

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("tv.title") };
}

export default function TvLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
